import { bareChain, chain } from './chain.js'
import { contention } from './contention.js'
import { blip, burst, flaky, outage } from './failures.js'
import { overload, restart } from './overload.js'
import { rateLimit, shedding } from './refusals.js'
import type { Scenario, Size } from './scenario.js'
import { slowTail } from './slow-tail.js'

export type ScenarioName =
  | 'flaky'
  | 'blip'
  | 'burst'
  | 'outage'
  | 'restart'
  | 'overload'
  | 'shedding'
  | 'rate-limit'
  | 'slow-tail'
  | 'bare-chain'
  | 'chain'
  | 'contention'

/** Every scenario, in the order they are shown. */
export const scenarios: Readonly<Record<ScenarioName, Scenario>> = {
  flaky,
  blip,
  burst,
  outage,
  restart,
  overload,
  shedding,
  'rate-limit': rateLimit,
  'slow-tail': slowTail,
  'bare-chain': bareChain,
  chain,
  contention,
}

/** The scenario's own size, with whichever of the given parts apply to it. */
export function sizeOf(name: ScenarioName, given: Partial<Size>): Partial<Size> {
  const own = Object.entries(scenarios[name].defaults) as [keyof Size, number][]
  return Object.fromEntries(own.map(([knob, value]) => [knob, given[knob] ?? value]))
}
