import type { Permit } from '../../contracts/gate.js'
import type { AttemptView, CallView } from '../../contracts/views.js'
import type { AttemptResult } from '../../rules/attempt-result.js'

const INITIAL = 20
const CUT = 0.9
/** A success says that there is room to grow only if it was sent with this much of the limit in use. */
const BUSY_SHARE = 0.9

export interface LimitRules {
  readonly max: number
  readonly adaptive: boolean
}

/** A line that found the limit full. It is told once, when that may have changed. */
export interface Sleeper {
  wake(): void
  wakeSoon(): void
}

/** The slots of one origin. An attempt holds one from the gate until its body ends, or it is dropped or set aside. */
export class Limit {
  /** Slots in use, including those of attempts that are still waiting for their turn at the pacer. */
  inFlight = 0
  /** The limit as the latest call saw it. */
  current = 0
  private launched = 0
  /** Slots of `execute` operations, which keep theirs while the calls inside them wait for a credential. */
  private operations = 0
  /** Attempts that have a response, and end only when its body has been read. */
  private readonly answered = new Set<AttemptView>()
  private sleepers = new Set<Sleeper>()
  private learned = INITIAL
  private hasDropped = false

  constructor(private readonly onChange: (limit: number) => void) {}

  get isHeldByBodies(): boolean {
    return this.answered.size === this.inFlight
  }

  /** When one of those bodies last moved. */
  get movedAt(): number {
    let latest = -Infinity
    for (const { movedAt } of this.answered) latest = Math.max(latest, movedAt)
    return latest
  }

  /** If operations hold every slot, one call that they may all be waiting for goes over the limit. */
  hasRoom({ max, adaptive }: LimitRules, call: CallView): boolean {
    this.current = adaptive ? Math.min(max, Math.floor(this.learned)) : max
    return this.inFlight < this.current || (this.inFlight === this.operations && call.madeBy.length > 0)
  }

  wakeWhenFree(sleeper: Sleeper): void {
    this.sleepers.add(sleeper)
  }

  take(call: CallView, rules: LimitRules): Permit {
    const isOperation = call.request.method === 'EXECUTE' && call.madeBy.length === 0
    this.inFlight++
    if (isOperation) this.operations++
    let wasBusy = false
    let holder: AttemptView
    const release = (): void => {
      this.inFlight--
      if (isOperation) this.operations--
      // One signal may be aborting a whole batch, a call at a time. Those that it has yet to reach must not be sent.
      this.wakeSleepers(call.stopReason === 'aborted' ? 'wakeSoon' : 'wake')
    }
    return {
      onUnused: release,
      onLaunch: (attempt) => {
        holder = attempt
        wasBusy = ++this.launched >= Math.floor(BUSY_SHARE * this.current)
      },
      onResult: (result) => {
        const before = this.current
        if (rules.adaptive) this.learn(result, wasBusy, rules.max)
        const isAnswered = !result.transportFailed && result.kind !== 'cancelled'
        if (isAnswered) this.answered.add(holder)
        if (this.current > before || (isAnswered && this.isHeldByBodies)) this.wakeSleepers('wake')
      },
      onEnd: () => {
        this.launched--
        this.answered.delete(holder)
        release()
      },
    }
  }

  /** It grows by one for each success until the first drop, and from then on by one for each round of successes. */
  private learn({ health }: AttemptResult, wasBusy: boolean, max: number): void {
    const before = Math.min(max, this.learned)
    if (health === 'failed' || health === 'throttled') {
      this.hasDropped = true
      this.learned = Math.max(1, Math.floor(CUT * before))
    } else if (health === 'ok' && wasBusy && before < max) {
      this.learned = Math.min(max, before + (this.hasDropped ? 1 / before : 1))
    }
    this.current = Math.min(max, Math.floor(this.learned))
    if (this.current !== Math.floor(before)) this.onChange(this.current)
  }

  private wakeSleepers(how: keyof Sleeper): void {
    if (this.sleepers.size === 0) return
    const sleepers = [...this.sleepers]
    const inFlight = this.inFlight
    this.sleepers = new Set()
    for (const sleeper of sleepers) sleeper[how]()
    // With failover, several lines can want these slots. They take turns, or the first would get them all.
    const first = sleepers[0] as Sleeper
    if (this.inFlight > inFlight && this.sleepers.delete(first)) this.sleepers.add(first)
  }
}
