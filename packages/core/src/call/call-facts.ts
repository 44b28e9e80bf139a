// What the files beside call.ts may read of a call. Only call.ts writes any of it.

import type { CallHome } from '../base/call-home.js'
import type { Clock } from '../base/clock.js'
import type { Ambient } from '../context/ambient.js'
import type { ClientCall } from '../contracts/client.js'
import type { EventSink } from '../contracts/events.js'
import type { CallView, OriginView } from '../contracts/views.js'
import type { RequestInfo } from '../config/types.js'
import type { CallKey } from './key.js'
import type { Plan } from './plan.js'
import type { Pool } from './pool.js'
import type { SharedState } from './shared-state.js'

export type PooledOrigin = OriginView & { readonly pool: Pool }

/** What a policy has worked out about a call before it starts. */
export interface CallSetup {
  readonly shared: SharedState
  readonly events: EventSink
  readonly plan: Plan
  readonly origin: PooledOrigin
  readonly request: RequestInfo
  readonly ambient: Ambient | undefined
  /** Another layer retries this call: one attempt, no default timeout, no key of ours. */
  readonly outerLayerRetries: boolean
}

export interface CallFacts extends CallSetup, Omit<CallView, 'origin'> {
  /** For the call's own timers. */
  readonly clock: Clock
  readonly home: CallHome | undefined
  readonly client: ClientCall
  readonly deadlineAt: number
  /** Where `maxElapsedMs` counts from. */
  readonly firstAttemptAt: number
  readonly isWrite: boolean
  /** Whether a retry is harmless without a key, whatever became of the last attempt. */
  readonly safeWithoutKey: boolean
  /** Where this write may have been applied, if its key would mean nothing elsewhere. */
  readonly pinnedTo: PooledOrigin | undefined
  readonly key: CallKey | undefined
  readonly attempts: number
  /** Attempts that followed a mended rejection. They are no retries. */
  readonly resends: number
  /** Whether a further attempt could send the same request. */
  readonly replayable: boolean
  readonly lastDelayMs: number
  /** The longest that an attempt took to time out. */
  readonly slowestTimeoutMs: number
  /** When the hint given to the loser of a race runs out. */
  readonly hintedUntil: number
}
