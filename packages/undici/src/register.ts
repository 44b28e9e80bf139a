// `node --import forbear/register app.js` puts the built-in `fetch` and undici's global dispatcher under the default policy.

import { callStarterOf, hasPolicy, sharedByAllReleases, warn } from '@forbear/core/internal'
import { foreignRuntime } from './register/runtime.js'
import { configureOnce, coverUndici } from './register/whole-process.js'

sharedByAllReleases('registered', () => {
  configureOnce()
  const where = foreignRuntime()
  if (where && !hasPolicy(globalThis.fetch))
    warn('FORBEAR_BYPASSED', `forbear/register does not cover fetch ${where}. Load forbear/auto instead.`)
  coverUndici('register', callStarterOf())
  return true
})
