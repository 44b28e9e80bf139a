import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { createPolicy, type PolicyOptions, presets } from '@forbear/core'
import { isObject, readOptionsFile } from '@forbear/core/internal'
import { MemoryStore } from './model/memory-store.js'
import { messageOf, UserError } from './user-error.js'

export interface NamedPolicy {
  readonly name: string
  readonly options: PolicyOptions
}

export type PresetName =
  | keyof typeof presets
  | 'forbear'
  | 'no-quota'
  | 'no-retry'
  | 'shared-quota'
  | 'rate-limit'
  | 'concurrency'
  | 'breaker'
  | 'hedge'
  | 'no-backoff'
  | 'exponential'
  | 'equal-jitter'
  | 'full-jitter'
  | 'decorrelated'

/** The policies that `--policy` knows by name, each with a few words for `--help`. */
export const PRESETS: Readonly<Record<PresetName, readonly [summary: string, options: PolicyOptions]>> = {
  forbear: ['the default options', {}],
  aws: ["presets.aws, close to the AWS SDKs' standard mode", presets.aws],
  sre: ['presets.sre', presets.sre],
  browser: ['presets.browser', presets.browser],
  'no-quota': [
    'three tries and no quota, waiting 1 s and then 2 s, as got does',
    { quota: false, backoff: { jitter: 'none', baseMs: 1_000 } },
  ],
  'no-retry': ['one try', { retry: false }],
  'shared-quota': ['the defaults, with one quota for all processes', { quota: { store: new MemoryStore() } }],
  'rate-limit': ['the defaults, with rateLimit on', { rateLimit: true }],
  concurrency: ['the defaults, with an adaptive concurrency limit', { concurrency: true }],
  breaker: ['the defaults, with breaker on', { breaker: true }],
  hedge: ['the defaults, with hedge on', { hedge: true }],
  'no-backoff': ['for contention: no wait', { backoff: { baseMs: 0 } }],
  exponential: ['for contention: 10 ms, doubling up to 2 s', { backoff: { jitter: 'none', baseMs: 10, capMs: 2_000 } }],
  'equal-jitter': ['the same with equal jitter', { backoff: { jitter: 'equal', baseMs: 10, capMs: 2_000 } }],
  'full-jitter': ['the same with full jitter', { backoff: { jitter: 'full', baseMs: 10, capMs: 2_000 } }],
  decorrelated: ['decorrelated jitter from 5 ms', { backoff: { jitter: 'decorrelated', baseMs: 5, capMs: 2_000 } }],
}

/** What most scenarios compare when no policy is given. */
export const USUAL_PEERS: readonly PresetName[] = ['forbear', 'aws', 'no-quota', 'no-retry']

export function preset(name: PresetName): NamedPolicy {
  return { name, options: PRESETS[name][1] }
}

/** A preset, or else a JSON file or module whose path is taken from `directory`. */
export function loadPolicy(name: string, directory: string): NamedPolicy {
  if (Object.hasOwn(PRESETS, name)) return preset(name as PresetName)
  const path = resolve(directory, name)
  if (!existsSync(path)) {
    throw new UserError(
      `No policy '${name}': there is no file ${path}, and the presets are ${Object.keys(PRESETS).join(', ')}`,
    )
  }
  try {
    const options = readOptionsFile(path)
    if (isObject(options) && 'execute' in options) {
      throw new Error('it exports a policy; export the options that you pass to createPolicy')
    }
    // Only to have the options checked now, while the file can be named.
    createPolicy(options)
    return { name, options }
  } catch (error) {
    throw new UserError(`Cannot use policy file ${path}: ${messageOf(error)}`)
  }
}
