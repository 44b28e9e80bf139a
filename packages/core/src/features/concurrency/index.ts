// Caps the attempts in flight to an origin, at a fixed number or at one that follows how the origin copes.
//
//   limit.ts  an origin's slots      line.ts  the attempts that wait for one      stall.ts  a line that cannot move

import { ForbearError } from '../../base/errors.js'
import { warn } from '../../base/warn.js'
import { latestOf } from '../../config/limit-updates.js'
import type { Settings } from '../../config/settings.js'
import type { Feature, FeatureHost, Hooks, PerOrigin } from '../../contracts/feature.js'
import type { OriginSnapshot } from '../../contracts/snapshot.js'
import type { OriginView } from '../../contracts/views.js'
import { Limit, type LimitRules } from './limit.js'
import { Line } from './line.js'

const ADAPTIVE_WAIT_MS = 30_000
/** Past this many routes with limits of their own on one origin, idle ones are forgotten. */
const MAX_LIMITS = 256

interface Entry {
  readonly route: string | undefined
  readonly limit: Limit
  /** The calls made to this origin. With failover they may take another's slots. */
  readonly line: Line
  /** The calls that failover has tied to it. In another line they would hold up those that can go elsewhere. */
  readonly tied: Line
}

class LatestRules implements LimitRules {
  constructor(private readonly given: Settings['concurrency']) {}

  get max(): number {
    return latestOf(this.given).max
  }

  get adaptive(): boolean {
    return latestOf(this.given).adaptive ?? this.max === Infinity
  }
}

export class ConcurrencyFeature implements Feature {
  /** By the route that set the limit, or by `''` for the policy's. */
  private readonly entries: PerOrigin<Map<string, Entry>>
  private hasWarned = false

  constructor(private readonly host: FeatureHost) {
    this.entries = host.perOrigin(() => new Map())
  }

  hooksFor({ concurrency, retry }: Settings): Hooks | undefined {
    if (!concurrency.on) return undefined
    const rules = new LatestRules(concurrency)
    const maxWaitMs = concurrency.maxWaitMs ?? (rules.adaptive ? ADAPTIVE_WAIT_MS : Infinity)
    const limitOf = (origin: OriginView): Limit => this.entry(origin, concurrency).limit
    return {
      gate: {
        guards: ['first', 'retry', 'resend', 'hedge'],
        enter: (waiter, now) => {
          // Whoever took the slot that a retry gave up may need it for long, and a default spares a call that waits its turn.
          if (retry.maxElapsedMs === undefined) waiter.waiveElapsedLimit()
          // The client's own time limit starts with its first attempt, however long that has waited.
          const until = Math.min(now + maxWaitMs, waiter.purpose === 'first' ? Infinity : waiter.latestAt)
          const { tiedTo } = waiter
          const line = tiedTo ? this.entry(tiedTo, concurrency).tied : this.entry(waiter.call.origin, concurrency).line
          line.enter({ waiter, rules, limitOf }, until, now)
        },
        refusalError: ({ request }) => refusal(request.origin, maxWaitMs),
      },
    }
  }

  describe(origin: OriginView): Partial<OriginSnapshot> {
    const entries = [...(this.entries.peek(origin)?.values() ?? [])]
    return {
      concurrency: entries.map(({ route, limit, line, tied }) => ({
        route,
        limit: limit.current,
        inFlight: limit.inFlight,
        waiting: line.length + tied.length,
      })),
    }
  }

  isBusy(origin: OriginView): boolean {
    return [...(this.entries.peek(origin)?.values() ?? [])].some(isInUse)
  }

  private entry(origin: OriginView, { setBy }: Settings['concurrency']): Entry {
    const entries = this.entries.of(origin)
    const known = entries.get(setBy?.key ?? '')
    if (known) return known
    if (entries.size >= MAX_LIMITS) {
      for (const [key, each] of entries) if (!isInUse(each)) entries.delete(key)
    }
    const { host } = this
    const route = setBy?.name
    const onChange = (limit: number): void =>
      host.emit({ type: 'concurrency:change', origin: origin.name, route, limit })
    const newLine = (): Line => new Line(host.clock, (full) => this.warnOfStall(full))
    const entry = { route, limit: new Limit(onChange), line: newLine(), tied: newLine() }
    entries.set(setBy?.key ?? '', entry)
    return entry
  }

  private warnOfStall({ name }: OriginView): void {
    if (this.hasWarned) return
    this.hasWarned = true
    const what = `Calls to ${name} are waiting for slots that unread response bodies hold`
    warn(
      'FORBEAR_CONCURRENCY',
      `${what}. Read or cancel each body before you wait for another call, or raise concurrency.`,
    )
  }
}

function isInUse({ limit, line, tied }: Entry): boolean {
  return limit.inFlight + line.length + tied.length > 0
}

function refusal(origin: string, maxWaitMs: number): ForbearError {
  const cause =
    maxWaitMs < Infinity
      ? `no slot for ${origin} was free within ${maxWaitMs} ms, or the queue was full; see concurrency.maxWaitMs`
      : `no slot for ${origin} is free, and the queue of 100,000 calls is full; see concurrency`
  return new ForbearError(`Not sent: ${cause}`, { code: 'FORBEAR_CONCURRENCY_LIMITED' })
}
