import type { ExecuteContext } from '../execute/context.js'
import { execute } from '../execute/execute.js'
import { internalKey, processWide } from '../base/slots.js'
import { PolicyState } from './policy-state.js'
import { invalidOption, isObject } from '../base/errors.js'
import { logChange, logIfDebugging } from './debug.js'
import { Emitter, eventTypes } from './emitter.js'
import type { CallStarter } from '../contracts/client.js'
import type { PolicyEvent, PolicyEvents } from '../contracts/events.js'
import { defaults, withOptions } from '../config/settings.js'
import type { ExecuteOptions, ExtendOptions, PolicyOptions, UpdateOptions } from '../config/types.js'
import { aBoolean, aFunction, check, oneOf, required } from '../config/check.js'
import { validateExtension, validatePolicy, validateUpdate } from '../config/validate.js'
import { PolicyConfig } from './policy-config.js'
import type { PolicySnapshot } from '../contracts/snapshot.js'
import type { Clock } from '../base/clock.js'
import { systemClock } from '../base/system-clock.js'

/** Settings, and the state that every client registered on them shares. */
export interface Policy {
  /** Runs any async operation under the policy. Unless `idempotent` is true it counts as a write, and is not repeated. */
  execute<Result>(operation: (context: ExecuteContext) => Result, options?: ExecuteOptions): Promise<Awaited<Result>>
  /** Other settings over the same state. Its events also reach this policy's listeners. */
  extend(options: ExtendOptions): Policy
  /** Merges as `extend` does, but in place. Attached clients and extensions follow, and calls in flight do not. */
  update(options: UpdateOptions): void
  /** Listens to one type of event. Returns a function that stops listening. */
  on<Type extends keyof PolicyEvents>(type: Type, listener: (event: PolicyEvent<Type>) => unknown): () => void
  /** The state as plain data. */
  snapshot(): PolicySnapshot
  /** A clean slate for the next test: ends waiting calls, forgets all state and turns retries on. Listeners stay. */
  reset(): void
  /** `false` stops all retries and hedges at once, on every route and extension, and releases the waiting ones. */
  setRetriesEnabled(enabled: boolean): void
}

const CONFIG = internalKey('config')
/** Where the first release looks for the inside of a policy. Every policy has it, so it also tells one of another release. */
const FIRST_RELEASE_CONFIG = Symbol.for('forbear.v1.scope')

/** Throws a `ForbearError` that names the option, its value and what is allowed, if one is wrong. */
export function createPolicy(options: PolicyOptions = {}): Policy {
  validatePolicy(options)
  const settings = withOptions(defaults, options)
  const events = new Emitter()
  NODE: logIfDebugging(events)
  const state = new PolicyState(settings, events, (options.clock as Clock | undefined) ?? systemClock, options.random)
  return policyOver(new PolicyConfig(state, events, options))
}

function policyOver(config: PolicyConfig): Policy {
  const { state, events } = config
  const policy: Policy = {
    execute: (operation, options) => execute(config, operation, options),
    extend(options) {
      validateExtension(options)
      return policyOver(config.extend(options ?? {}))
    },
    update(options) {
      if (config.parent) validateExtension(options)
      else validateUpdate(options)
      config.update(options ?? {})
      NODE: logChange(config.parent ? 'extension' : 'policy', 'update', options ?? {})
    },
    on(type, listener) {
      check(type, required(oneOf(...eventTypes)), 'event type')
      check(listener, required(aFunction), 'listener')
      return events.on(type, listener as (event: unknown) => unknown)
    },
    snapshot: () => state.snapshot(),
    reset: () => state.reset(),
    setRetriesEnabled(enabled) {
      check(enabled, required(aBoolean), 'setRetriesEnabled(enabled)')
      state.shared.setRetriesEnabled(enabled)
    },
  }
  return Object.defineProperties(policy, {
    [CONFIG]: { value: config },
    [FIRST_RELEASE_CONFIG]: { get: refuseOtherRelease },
  })
}

const defaultSlot = processWide<{ policy?: Policy }>('default-policy', () => ({}))

/** The policy that adapters share when they are given none. */
export function getDefaultPolicy(): Policy {
  return (defaultSlot.policy ??= createPolicy())
}

/** Gives the default policy its options. Whoever had asked for it earlier would keep one without them, so that throws. */
export function configureDefaultPolicy(options: PolicyOptions): void {
  if (defaultSlot.policy) {
    throw invalidOption('the default policy is already in use; load forbear/register before any code that uses it')
  }
  defaultSlot.policy = createPolicy(options)
}

/** Gives a policy other options in place of those that it was made with, as when its config file has changed. */
export function replaceOptions(policy: Policy, options: PolicyOptions): void {
  const config = configOf(policy)
  validatePolicy(options)
  const { scope } = withOptions(defaults, options).quota
  if (scope !== config.state.settings.quota.scope)
    throw invalidOption('Invalid quota.scope: it cannot change while the policy runs')
  config.replace(options)
  NODE: logChange('policy', 'replace', options)
}

/** The inside of a policy, or of the default one. */
export function configOf(policy: Policy = getDefaultPolicy()): PolicyConfig {
  const config = (policy as unknown as Record<symbol, PolicyConfig | undefined> | null)?.[CONFIG]
  if (config) return config
  if (isObject(policy) && FIRST_RELEASE_CONFIG in policy) refuseOtherRelease()
  throw invalidOption('Invalid policy: expected the result of createPolicy(options)')
}

/** All that an adapter needs of a policy, or of the default one. */
export function callStarterOf(policy?: Policy): CallStarter {
  return configOf(policy)
}

/** The same for calls that only `forbear/auto` covers, which have defaults of their own. */
export function automaticCallStarterOf(policy?: Policy): CallStarter {
  return configOf(policy).automatic()
}

function refuseOtherRelease(): never {
  throw invalidOption(
    'Invalid policy: it was made by another version of forbear; make it with the createPolicy of the copy that uses it',
  )
}
