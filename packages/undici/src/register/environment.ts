import { resolve } from 'node:path'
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
  checkIsNoSwitch(process.env.FORBEAR_OBSERVE)
  const path = pinPath('FORBEAR_CONFIG')
  const folder = pinPath('FORBEAR_OBSERVE')
  const watches = wantsWatching(process.env.FORBEAR_CONFIG_WATCH)
  const adapted = (options: PolicyOptions): PolicyOptions => (folder ? withObserveOnly(options) : options)
  if (path) withConfigFile(path, (options) => configureDefaultPolicy(adapted(options)))
  else if (folder) configureDefaultPolicy({ observeOnly: true })
  if (folder) observeInto(folder)
  if (!watches) return
  if (path) watchConfigFile(path, (options) => replaceOptions(getDefaultPolicy(), adapted(options)))
  else warn('FORBEAR_CONFIG_WATCH', 'There is no file to watch. Name one in FORBEAR_CONFIG.')
}

/** Child processes and workers inherit the variable and load us too, perhaps in another working directory. */
function pinPath(variable: string): string | undefined {
  const given = process.env[variable]
  return given ? (process.env[variable] = resolve(given)) : undefined
}

/** Taken for a folder's name, `FORBEAR_OBSERVE=0` would start observing, and so end all retries and limits. */
function checkIsNoSwitch(folder = ''): void {
  if (!/^(?:0|1|false|true|off|on|no|yes)$/i.test(folder)) return
  throw invalidOption(
    `Invalid FORBEAR_OBSERVE: got "${folder}", expected a folder such as ./observed; leave it empty to observe nothing`,
  )
}

function wantsWatching(value = ''): boolean {
  if (['', '0', '1'].includes(value)) return value === '1'
  throw invalidOption(`Invalid FORBEAR_CONFIG_WATCH: got ${JSON.stringify(value)}, expected 1 or 0`)
}
