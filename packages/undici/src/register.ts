// `node --import forbear/register app.js` puts the built-in `fetch` and undici's global dispatcher under the default policy.

import { configureDefaultPolicy, sharedByAllReleases, callStarterOf } from '@forbear/core/internal'
import { withConfigFile } from './register/config-file.js'
import { coverGlobalDispatcher } from './register/global-dispatcher.js'

sharedByAllReleases('registered', () => {
  const path = process.env.FORBEAR_CONFIG
  if (path) withConfigFile(path, configureDefaultPolicy)
  coverGlobalDispatcher(callStarterOf())
  return true
})
