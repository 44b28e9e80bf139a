// `node --import forbear/register app.js` puts the built-in `fetch` and undici's global dispatcher under the default policy.

import { callStarterOf, hasPolicy, processWide, warn } from '@forbear/core/internal'
import { foreignRuntime } from './register/runtime.js'
import { claimProcess, configureOnce, coverUndici } from './register/whole-process.js'

processWide('register', () => {
  if (!claimProcess()) return false
  configureOnce()
  const where = foreignRuntime()
  if (where && !hasPolicy(globalThis.fetch))
    warn('FORBEAR_BYPASSED', `forbear/register does not cover fetch ${where}. Load forbear/auto instead.`)
  coverUndici('register', callStarterOf())
  return true
})
