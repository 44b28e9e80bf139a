import { getDefaultPolicy, type PolicyOptions } from '@forbear/core'
import {
  configureDefaultPolicy,
  invalidOption,
  observeInto,
  replaceOptions,
  warn,
  withObserveOnly,
} from '@forbear/core/internal'
import { withConfigFile } from './config-file.js'
import { watchConfigFile } from './config-watch.js'

/** Sets the default policy up as the `FORBEAR_` variables say. Call it once, before the policy is used. */
export function configureFromEnvironment(): void {
  const { FORBEAR_CONFIG: path, FORBEAR_OBSERVE: folder } = process.env
  const watches = wantsWatching(process.env.FORBEAR_CONFIG_WATCH)
  const adapted = (options: PolicyOptions): PolicyOptions => (folder ? withObserveOnly(options) : options)
  if (path) withConfigFile(path, (options) => configureDefaultPolicy(adapted(options)))
  else if (folder) configureDefaultPolicy({ observeOnly: true })
  if (folder) observeInto(folder)
  if (!watches) return
  if (path) watchConfigFile(path, (options) => replaceOptions(getDefaultPolicy(), adapted(options)))
  else warn('FORBEAR_CONFIG_WATCH', 'There is no file to watch. Name one in FORBEAR_CONFIG.')
}

function wantsWatching(value = ''): boolean {
  if (['', '0', '1'].includes(value)) return value === '1'
  throw invalidOption(`Invalid FORBEAR_CONFIG_WATCH: got ${JSON.stringify(value)}, expected 1 or 0`)
}
