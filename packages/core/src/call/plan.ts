import type { Settings } from '../config/settings.js'
import type { Feature, Hooks } from '../contracts/feature.js'
import type { Gate } from '../contracts/gate.js'
import type { Purpose } from '../contracts/views.js'

type HookLists = { readonly [Name in Exclude<keyof Hooks, 'gate'>]-?: readonly NonNullable<Hooks[Name]>[] }

/** Settings, with the hooks that they turn on sorted by kind. A call keeps the plan that it began with. */
export interface Plan extends HookLists {
  readonly settings: Settings
  readonly gates: Readonly<Record<Purpose, readonly Gate[]>>
  /** Even a success is kept from the caller for a while, to be classified or buffered. */
  readonly holdsSuccess: boolean
}

/** Each list keeps the order of `features`. */
export function compilePlan(features: readonly Feature[], settings: Settings): Plan {
  const gates: Record<Purpose, Gate[]> = { first: [], retry: [], resend: [], hedge: [] }
  const plan = {
    settings,
    gates,
    holdsSuccess: false,
    generateKey: [],
    onStart: [],
    prepare: [],
    beforeSend: [],
    hedgeAfterMs: [],
    earlyTimeout: [],
    onLatency: [],
    origins: [],
    classify: [],
    classifySuccess: [],
    recover: [],
    onResult: [],
    onStop: [],
    remainderOf: [],
  }
  for (const feature of features) {
    const hooks = feature.hooksFor(settings)
    if (!hooks) continue
    for (const name of Object.keys(hooks) as (keyof Hooks)[]) {
      if (name !== 'gate' && hooks[name]) (plan[name] as unknown[]).push(hooks[name])
    }
    if (hooks.gate) for (const purpose of hooks.gate.guards) gates[purpose].push(hooks.gate)
  }
  plan.holdsSuccess = plan.classifySuccess.length > 0 || (settings.retry.bufferBytes !== false && !settings.observeOnly)
  return plan
}
