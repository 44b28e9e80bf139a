import { configureDefaultPolicy, observeInto, withObserveOnly } from '@forbear/core/internal'
import { withConfigFile } from './config-file.js'

/** Sets the default policy up as `FORBEAR_CONFIG` and `FORBEAR_OBSERVE` say. Call it once, before the policy is used. */
export function configureFromEnvironment(): void {
  const { FORBEAR_CONFIG: path, FORBEAR_OBSERVE: folder } = process.env
  if (path) withConfigFile(path, (options) => configureDefaultPolicy(folder ? withObserveOnly(options) : options))
  else if (folder) configureDefaultPolicy({ observeOnly: true })
  if (folder) observeInto(folder)
}
