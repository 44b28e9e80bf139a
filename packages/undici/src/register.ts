// `node --import forbear/register app.js` puts the built-in `fetch` and undici's global dispatcher under the default policy.

import { sharedByAllReleases, callStarterOf } from '@forbear/core/internal'
import { configureFromEnvironment } from './register/environment.js'
import { coverGlobalDispatcher } from './register/global-dispatcher.js'

sharedByAllReleases('registered', () => {
  configureFromEnvironment()
  coverGlobalDispatcher(callStarterOf())
  return true
})
