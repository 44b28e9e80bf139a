import type { Permit } from '../../contracts/gate.js'
import type { AttemptResult } from '../../rules/attempt-result.js'

const INITIAL = 20
const CUT = 0.9
/** A success says that there is room to grow only if it was sent with this much of the limit in use. */
const BUSY_SHARE = 0.9

export interface LimitRules {
  readonly max: number
  readonly adaptive: boolean
}

/** The slots of one origin. An attempt holds one from its launch until it has failed, or its body has ended. */
export class Limit {
  inFlight = 0
  /** How many of those have been given to their callers, and end only when their bodies are read. */
  streaming = 0
  /** The limit as the latest call saw it. */
  current = 0
  /** Each is told once, when a slot may have come free. */
  private sleepers = new Set<{ wake(): void }>()
  private learned = INITIAL
  private hasDropped = false

  constructor(private readonly onChange: (limit: number) => void) {}

  hasRoom({ max, adaptive }: LimitRules): boolean {
    this.current = adaptive ? Math.min(max, Math.floor(this.learned)) : max
    return this.inFlight < this.current
  }

  wakeWhenFree(sleeper: { wake(): void }): void {
    this.sleepers.add(sleeper)
  }

  take(rules: LimitRules): Permit {
    const wasBusy = ++this.inFlight >= Math.floor(BUSY_SHARE * this.current)
    let held = true
    let streams = false
    const release = (): void => {
      if (!held) return
      held = false
      this.inFlight--
      if (streams) this.streaming--
      this.wakeSleepers()
    }
    const onResult = (result: AttemptResult): void => {
      if (rules.adaptive) this.learn(result, wasBusy, rules.max)
      if (result.kind !== 'success' && (result.kind !== 'permanent' || result.transportFailed)) return release()
      if (held) this.streaming++
      streams = held
      if (rules.adaptive) this.wakeSleepers()
    }
    return { onUnused: release, onResult, onEnd: release }
  }

  /** It grows by one for each success until the first drop, and from then on by one for each round of successes. */
  private learn({ health }: AttemptResult, wasBusy: boolean, max: number): void {
    const before = Math.min(max, this.learned)
    if (health === 'failed' || health === 'throttled') {
      this.hasDropped = true
      this.learned = Math.max(1, Math.floor(CUT * before))
    } else if (health === 'ok' && wasBusy) {
      this.learned = Math.min(max, before + (this.hasDropped ? 1 / before : 1))
    }
    this.current = Math.min(max, Math.floor(this.learned))
    if (this.current !== Math.floor(before)) this.onChange(this.current)
  }

  private wakeSleepers(): void {
    const { sleepers } = this
    if (sleepers.size === 0) return
    this.sleepers = new Set()
    for (const sleeper of sleepers) sleeper.wake()
  }
}
