import type { AttemptProbes } from '../contracts/client.js'
import type { Delivery, Sees } from '../rules/write-safety.js'
import type { Pool, Seat } from './pool.js'
import { QueueProgress } from './queue-progress.js'
import type { SharedState } from './shared-state.js'

/** Socket buffers hold no more than this of an upload that comes in chunks. */
const MAX_UNSENT_BYTES = 1 << 20
const NO_PROBES: AttemptProbes = {}

/** `preparing`: our hooks are running. `client-hooks`: the client has the request, and is running its own. */
export type Phase = 'preparing' | 'client-hooks' | 'connecting' | 'awaiting' | 'receiving' | 'complete'

/** How far one attempt has come, and when. It decides nothing: time limits and write safety read it. */
export class Wire implements Delivery {
  phase: Phase = 'preparing'
  sees: Sees | undefined
  sent = false
  redirects = 0
  leftOrigin = false
  injected = false
  /** When it began to prepare, to connect, or to await its answer. */
  phaseAt: number
  progressAt: number
  /** When a connection began to be opened for it, if we saw that. */
  connectingAt: number | undefined
  headersAt = 0
  /** Bytes handed to the socket that may still be on their way. */
  unsentBytes = 0
  paused = false
  /** The client has said that it was waiting its turn. */
  wasQueued = false
  /** No default limit runs out before this, which makes up for time in which the process could not run. */
  graceUntil: number = -Infinity
  probes: AttemptProbes = NO_PROBES
  private graceGivenAt = -Infinity
  private seat: Seat = 'none'
  /** Nothing has come between its start and now, so the clock need not be read again. */
  private justStarted = true

  constructor(
    private readonly shared: SharedState,
    readonly pool: Pool,
    startedAt: number,
    /** Stands in for a timer, by being told the time just before each change. */
    private readonly observer: { checkLimits(now: number): void } | undefined,
  ) {
    this.phaseAt = this.progressAt = startedAt
  }

  get hasLeftHooks(): boolean {
    return this.phase !== 'preparing' && this.phase !== 'client-hooks'
  }

  get holdsConnection(): boolean {
    return this.seat === 'connected'
  }

  addProbes(probes: AttemptProbes): void {
    this.probes = this.probes === NO_PROBES ? probes : { ...this.probes, ...probes }
  }

  runsHooks(phase: 'preparing' | 'client-hooks'): void {
    this.phase = phase
    this.justStarted = false
  }

  queued(): void {
    this.sees = 'connections'
    this.enter('connecting')
    if (this.connectingAt === undefined) this.take('waiting')
  }

  dispatched(sees: Sees): void {
    this.sees = sees
    this.enter('awaiting')
  }

  connecting(): void {
    if (this.seat === 'waiting') this.take('none')
    this.connectingAt = this.now()
    if (this.phase === 'connecting') this.progressAt = this.connectingAt
  }

  connected(): void {
    const joinedAt = this.phase === 'connecting' ? (this.connectingAt ?? this.phaseAt) : Infinity
    this.enter('awaiting')
    this.sent = true
    this.take('connected')
    this.shared.connections.left(joinedAt, this.phaseAt)
  }

  uploaded(bytes: number): void {
    this.unsentBytes = Math.min(this.unsentBytes + bytes, Math.max(bytes, MAX_UNSENT_BYTES))
    if (this.phase === 'awaiting') this.moved()
  }

  redirected(leavesOrigin: boolean): void {
    this.leftOrigin ||= leavesOrigin
    this.progressAt = this.now()
    this.redirects++
    this.paused = false
    this.phase = 'awaiting'
  }

  /** `mayHaveQueued`: its connection was hidden, so its answer may be the sign of a queue moving. */
  headersReceived(mayHaveQueued: boolean): void {
    this.sent = true
    this.downloaded()
    this.headersAt = this.progressAt
    if (mayHaveQueued) (this.pool.answers ??= new QueueProgress()).left(this.phaseAt, this.headersAt)
  }

  downloaded(): void {
    this.moved()
    if (this.phase !== 'complete') this.phase = 'receiving'
  }

  /** Bytes went one way or the other. */
  moved(): void {
    this.pool.activeAt = this.progressAt = this.now()
  }

  /** Silence up to now was not the server's doing. */
  restartSilence(): void {
    this.progressAt = this.now()
  }

  completed(): void {
    this.phase = 'complete'
    this.leavePool()
  }

  leavePool(): void {
    this.take('none')
  }

  /** Time spent behind other work in the client, or in a blocked event loop, is not the server's. */
  allowForDelays(now: number): void {
    if (this.phase !== 'receiving' && this.probes.waitsItsTurn?.()) {
      this.wasQueued = true
      this.progressAt = now
    }
    this.graceUntil = now + this.shared.clock.stalledMsSince(Math.max(this.progressAt, this.graceGivenAt))
    this.graceGivenAt = now
  }

  postpone(ms: number): void {
    this.phaseAt += ms
    this.progressAt += ms
    this.headersAt += ms
  }

  private enter(phase: Phase): void {
    if (!this.justStarted) this.phaseAt = this.progressAt = this.now()
    this.justStarted = false
    this.phase = phase
  }

  private take(seat: Seat): void {
    if (seat !== this.seat) this.pool.move(this.seat, seat, this.phaseAt)
    this.seat = seat
  }

  private now(): number {
    const now = this.shared.clock.now()
    this.observer?.checkLimits(now)
    return now
  }
}
