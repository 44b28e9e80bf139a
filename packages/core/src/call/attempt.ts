import type { Timer } from '../base/clock.js'
import { headerRecord, type HeaderSource } from '../base/headers.js'
import type { AttemptProbes, AttemptReporter, AttemptState, ClientAttempt, Outgoing } from '../contracts/client.js'
import type { AttemptView, InjectedFault, Purpose } from '../contracts/views.js'
import { type AttemptResult, errorResult, successResult } from '../rules/attempt-result.js'
import { errorCodeOf, isTransientError } from '../rules/network-errors.js'
import type { Admitted } from './admission.js'
import { AttemptGetters } from './attempt-getters.js'
import { earliestTimeout } from './attempt-limits.js'
import type { AttemptOwner } from './attempt-owner.js'
import type { PooledOrigin } from './call-facts.js'
import { attemptTimeoutError, hookTimeoutError } from './errors.js'
import { assessFailure } from './failed-response.js'
import { HeldBytes } from './held-bytes.js'
import { Observation } from './observation.js'
import { Watchdog, type WatchedAttempt } from './watchdog.js'
import { Wire } from './wire.js'

/** One try on the wire. It turns what its adapter reports, in any order and however late, into one result for the call. */
export class Attempt extends AttemptGetters implements Outgoing, AttemptReporter, AttemptView, WatchedAttempt {
  readonly purpose: Purpose
  readonly target: PooledOrigin
  readonly wire: Wire
  state: AttemptState = 'live'
  /** What has come of it so far: from the response's head, then from any error, and last from the classifiers. */
  result: AttemptResult | undefined
  responseHeaders: HeaderSource
  /** What the client threw, with or without a response. */
  error: unknown
  headers: Record<string, string | undefined> | undefined
  secretHeader: string | undefined
  fault: InjectedFault | undefined
  earlyTimeout: WatchedAttempt['earlyTimeout']
  /** Its result has been told to the features and the listeners. */
  recorded = false
  isBeingRecorded = false
  permitsReleased = false
  cancelled = false
  suspended = false
  private client: ClientAttempt | undefined
  readonly watchdog: Watchdog
  readonly observation: Observation | undefined
  /** Runs while an injected fault delays it. */
  delay: Timer | undefined
  private held: HeldBytes | undefined
  /** Set while a success is being buffered, which keeps the attempt live until it has this much. */
  private bufferBytes = 0

  constructor(
    readonly call: AttemptOwner<Attempt>,
    readonly number: number,
    readonly admitted: Admitted | undefined,
    public startedAt: number,
  ) {
    super()
    this.purpose = admitted?.purpose ?? 'first'
    this.target = admitted?.origin ?? call.origin
    this.observation = call.plan.settings.observeOnly ? new Observation(this) : undefined
    this.wire = new Wire(call.shared, this.target.pool, startedAt, this.observation)
    this.watchdog = new Watchdog(this)
  }

  get isCurrent(): boolean {
    return this.call.isCurrent(this)
  }

  // Facts, from the adapter. `AttemptReporter` describes each.

  queued(): void {
    if (this.wire.sent || this.state !== 'live') return
    this.wire.queued()
    this.watchdog.watchLimits()
  }

  dispatched(sees: 'redirects' | 'nothing'): void {
    if (this.state !== 'live') return
    if (this.wire.sees === 'nothing') this.wire.sees = sees
    if (this.wire.sees) return
    this.wire.dispatched(sees)
    this.awaitAnswer()
  }

  connecting(): void {
    this.wire.connecting()
  }

  connected(): void {
    if (this.wire.sent || this.state !== 'live') return
    this.wire.connected()
    this.awaitAnswer()
  }

  uploaded(bytes: number): void {
    if (!this.result) this.wire.uploaded(bytes)
  }

  informed(): void {
    if (this.wire.phase === 'awaiting') this.wire.moved()
  }

  redirected(leavesOrigin: boolean): void {
    if (this.state !== 'live') return
    if (leavesOrigin) this.call.key?.leaveOrigin()
    this.connected()
    this.result = undefined
    this.wire.redirected(leavesOrigin)
    this.watchdog.watchLimits()
  }

  headersReceived(status: number, headers: HeaderSource): void {
    if (this.state !== 'live' || status === this.result?.status) return
    const { call, wire } = this
    const first = !this.result && wire.redirects === 0
    wire.headersReceived(!this.seesConnections && !call.client.headerless)
    // A client that decompresses goes on to delete the headers which say that it must.
    this.responseHeaders = status >= 400 || call.plan.remainderOf.length > 0 ? headerRecord(headers) : headers
    this.result = status < 400 ? successResult(status) : assessFailure(call, wire, status, this.responseHeaders)
    this.watchdog.watchLimits()
    // Only healthy answers count: a server that fails fast would otherwise look fast.
    if (first && this.result.health === 'ok') this.reportLatency(wire.headersAt, false)
    call.onAnswer(this)
  }

  responded(status: number, headers: HeaderSource, error?: unknown): void {
    this.headersReceived(status, headers)
    if (this.state !== 'live') return
    this.error = error
    const { bufferBytes } = this.call.plan.settings.retry
    const buffers = this.result?.kind === 'success' && this.holdsSuccess && !this.complete && !this.isEventStream
    if (buffers && bufferBytes !== false) this.bufferBytes = bufferBytes
    else this.settle()
  }

  accepted(): void {
    if (!this.result) this.headersReceived(200, undefined)
    if (this.state !== 'live') return
    this.state = 'held'
    this.wire.completed()
    this.call.onSettled(this, true)
  }

  downloaded(): void {
    const { phase } = this.wire
    this.wire.downloaded()
    if (this.wire.phase !== phase) this.watchdog.watchLimits()
  }

  pause(): void {
    this.wire.paused = true
  }

  resume(): void {
    if (!this.wire.paused) return
    this.wire.restartSilence()
    this.wire.paused = false
    this.watchdog.watchLimits()
  }

  completed(): void {
    this.wire.completed()
    if (this.bufferBytes > 0) return this.settle()
    if (this.state !== 'delivered') return
    this.watchdog.stop()
    this.call.onBodyEnd()
  }

  failed(error: unknown, code: string | undefined = errorCodeOf(error)): void {
    const { call, wire, result: head } = this
    this.broke(error, code)
    if (this.state === 'delivered') return call.onBodyError(error, isTransientError(error, code))
    // A success that is still being classified has not reached the caller, so it can be retried like any other.
    if (this.state !== 'live' && (this.state !== 'held' || this.recorded || head?.kind !== 'success')) return
    this.bufferBytes = 0
    const blamesServer = (wire.sees !== undefined || wire.injected) && !(wire.sent && wire.probes.waitsForSource?.())
    this.state = 'held'
    this.error = error
    this.result = errorResult(wire, { error, code, blamesServer }, head)
    if (!head && this.result.health === 'failed') wire.probes.dropIdleConnections?.(code)
    call.onAnswer(this)
    this.cancel(error)
    call.onSettled(this, false)
  }

  broke(error: unknown, code: string | undefined = errorCodeOf(error)): void {
    if (this.state === 'delivered') this.call.onBodyBreak(error, code)
  }

  abandoned(reason: unknown): void {
    this.call.abort(reason)
  }

  retain(bytes: number): boolean {
    if (this.cancelled || this.state === 'delivered') return false
    const held = (this.held ??= new HeldBytes(this.call.shared.memory))
    if (this.bufferBytes === 0) return held.add(bytes)
    this.wire.moved()
    if (!held.add(bytes, this.bufferBytes)) this.settle()
    return true
  }

  offer(probes: AttemptProbes): void {
    this.wire.addProbes(probes)
  }

  leaving(method: string, outgoingKey: string | undefined, sameOrigin: boolean): string | undefined {
    const { key } = this.call
    this.call.onMethod(method)
    if (sameOrigin) return key?.pin(this.number, outgoingKey)
    // A retry may start at the end of an earlier attempt's redirect.
    this.wire.leftOrigin = true
    key?.checkAfterRedirect(outgoingKey)
    return undefined
  }

  // Orders, from the call.

  /** Starts the limit on our own hooks, which are about to run. */
  awaitHooks(): void {
    this.wire.runsHooks('preparing')
    this.watchdog.watchLimits()
  }

  send(): void {
    const { call } = this
    const client = (this.client = (call.resumption?.body ?? call.client).createAttempt(this, this))
    if (this.traced) this.trace(() => client.send())
    else client.send()
    if (this.wire.hasLeftHooks) return
    this.wire.runsHooks('client-hooks')
    this.watchdog.watchLimits()
  }

  peek(): Promise<string> {
    return this.client && !this.cancelled ? this.client.peek() : Promise.resolve('')
  }

  deliver(): void {
    this.state = 'delivered'
    this.held?.free()
    if (this.result?.kind !== 'success' || this.holdsSuccess) {
      this.watchdog.stop()
      this.wire.restartSilence()
      this.watchdog.watchLimits()
    }
    this.client?.deliver()
    if (this.wire.phase === 'complete') this.completed()
  }

  drop(reason: unknown): void {
    this.observation?.checkLimits(this.call.shared.clock.now())
    this.state = 'dropped'
    this.cancel(reason)
  }

  /** Takes its adapter's side away, which `drop` then leaves running. */
  detachClient(): ClientAttempt | undefined {
    const { client } = this
    this.client = undefined
    this.suspended = true
    return client
  }

  reportLatency(now: number, timedOut: boolean): void {
    if (this.fault) return
    for (const onLatency of this.call.plan.onLatency) onLatency(this, now - this.wire.phaseAt, timedOut)
  }

  // From its watchdog.

  onBlocksPool(): void {
    this.call.onBlocksPool()
  }

  onTimeSkipped(ms: number): void {
    this.startedAt += ms
    this.wire.postpone(ms)
    this.call.onTimeSkipped(this, ms)
  }

  onTimeout(now: number): void {
    const { call, wire } = this
    if (now >= call.deadlineAt) return call.onDeadline(this)
    if (!wire.hasLeftHooks && !this.delay) return call.onHookFailure(this, hookTimeoutError(this, now))
    const error = attemptTimeoutError(this, now)
    if (wire.phase === 'awaiting') this.reportLatency(now, true)
    this.failed(error)
  }

  private settle(): void {
    this.bufferBytes = 0
    if (this.state !== 'live') return
    this.state = 'held'
    // A plain success is delivered at once, and its limits run on.
    if (this.result?.kind !== 'success' || this.holdsSuccess) this.watchdog.stop()
    this.call.onSettled(this, false)
  }

  private awaitAnswer(): void {
    this.earlyTimeout = earliestTimeout(this.call.plan, this, this.earlyTimeout)
    this.watchdog.watchLimits()
  }

  private cancel(reason: unknown): void {
    if (this.cancelled) return
    this.cancelled = true
    this.watchdog.stop()
    this.delay?.clear()
    this.wire.leavePool()
    this.held?.free()
    // This aborts a signal, whose listeners may be the user's.
    if (!this.call.home?.gone) this.call.inContext(() => this.client?.cancel(reason))
  }
}
