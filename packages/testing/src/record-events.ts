import type { Policy, PolicyEvent, PolicyEvents } from '@forbear/core'
import { check, eventTypes, required, Rule, configOf } from '@forbear/core/internal'

/** The events that a policy has emitted since `recordEvents`. */
export interface EventRecorder {
  /** Every event so far, in order. */
  all(): PolicyEvent[]
  /** The events of one type so far, in order. */
  of<Type extends keyof PolicyEvents>(type: Type): PolicyEvent<Type>[]
  /** Resolves with the `nth` event of a type, by default the first, once it has been recorded. */
  waitFor<Type extends keyof PolicyEvents>(type: Type, nth?: number): Promise<PolicyEvent<Type>>
  /** Stops recording. What was recorded stays, and a `waitFor` that is still waiting rejects. */
  stop(): void
}

const aType = required(
  new Rule(`one of ${eventTypes.join(', ')}`, (type) => eventTypes.includes(type as keyof PolicyEvents)),
)
const aPlace = new Rule('a whole number from 1 up', (nth) => Number.isInteger(nth) && (nth as number) >= 1)

/** Records the events of a policy, or of the default one. Calls made earlier, as by another test, are left out. */
export function recordEvents(policy?: Policy): EventRecorder {
  const { state, events } = configOf(policy)
  const earlierCalls = state.shared.lastCallId
  const recorded: PolicyEvent[] = []
  const stops = eventTypes.map((type) => events.on(type, record))
  let sleepers: (() => void)[] = []
  let stopped = false

  function record(event: PolicyEvent): void {
    if ('callId' in event && event.callId <= earlierCalls) return
    recorded.push(event)
    wake()
  }

  function wake(): void {
    for (const resolve of sleepers) resolve()
    sleepers = []
  }

  function of<Type extends keyof PolicyEvents>(type: Type): PolicyEvent<Type>[] {
    check(type, aType, 'event type')
    return recorded.filter((event) => event.type === type) as unknown as PolicyEvent<Type>[]
  }

  return {
    all: () => [...recorded],
    of,
    async waitFor(type, nth = 1) {
      check(nth, aPlace, 'waitFor(type, nth)')
      for (;;) {
        const seen = of(type)
        const event = seen[nth - 1]
        if (event) return event
        if (stopped) throw new Error(`Recording stopped with ${seen.length} of ${nth} '${type}' events`)
        await new Promise<void>((resolve) => sleepers.push(resolve))
      }
    },
    stop() {
      stopped = true
      for (const stop of stops) stop()
      wake()
    },
  }
}
