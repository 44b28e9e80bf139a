import type { CallHome } from '../../base/call-home.js'
import { ForbearError } from '../../base/errors.js'
import { Queue } from '../../base/queue.js'
import { SystemClock } from '../../base/system-clock.js'
import type { AuthOptions } from '../../config/types.js'
import type { FeatureHost } from '../../contracts/feature.js'
import type { Waiter } from '../../contracts/gate.js'
import type { CredentialSnapshot } from '../../contracts/snapshot.js'
import type { CallView } from '../../contracts/views.js'
import { type Token, tokenOf } from './token.js'

const REFRESH_LIMIT_MS = 30_000
/** After a refreshed value is rejected too, the fault is not its age, and refreshing again would only load the issuer. */
const PAUSE_MS = 5_000
/** In workerd, a refresh whose request has been silent for this long is taken to have died with it. */
const LEASE_MS = 5_000

export type Source = AuthOptions['credential']

/** One run of `auth.credential`. The calls that it makes carry this in their async context. */
class Refresh {
  running = true
  home: CallHome | undefined

  constructor(
    readonly source: Source,
    readonly givenUpAt: number,
  ) {}
}

/** Such a call gets no credential from `source`, in any partition, or it would wait for itself. */
export function isMadeBy(call: CallView, source: Source): boolean {
  return call.madeBy.some((work) => work instanceof Refresh && work.running && work.source === source)
}

/** One cached credential. However many calls need a new value, it is asked for once. Only its waiters keep timers. */
export class Credential {
  token: Token | undefined
  private refresh: Refresh | undefined
  private pausedUntil = -Infinity
  private readonly waiters = new Queue<Waiter>()

  constructor(
    private readonly host: FeatureHost,
    private readonly source: Source,
    private readonly origin: string,
    private readonly route: string | undefined,
  ) {}

  admit(waiter: Waiter, now: number): void {
    if (this.isUsable(now)) return waiter.pass()
    this.giveUpIfLate(now)
    const place = {
      reason: 'credential',
      takesBatches: true,
      leave: () => void this.waiters.delete(waiter),
      timeUp: (at: number) => this.timeUp(waiter, at - now, at),
    } as const
    const until = Math.min(waiter.latestAt, this.refresh?.givenUpAt ?? now + REFRESH_LIMIT_MS)
    if (!waiter.wait(until, place)) return
    this.waiters.add(waiter)
    if (!this.refresh) this.beginRefresh(waiter.call, now)
  }

  /** Whether an attempt that was admitted some time ago had better wait for a new value. */
  hasLapsed(now: number): boolean {
    const { token } = this
    return token !== undefined && !this.isUsable(now) && (token.rejected || token.wasSentInTime)
  }

  /** The server has rejected `token`. Returns whether a resend could carry a better one. */
  onRejected(token: Token, wasResend: boolean, now: number): boolean {
    if (token !== this.token || token.rejected) return true
    if (now < this.pausedUntil) return false
    if (!wasResend && now >= token.onTrialUntil) return (token.rejected = true)
    token.onTrialUntil = -Infinity
    this.pausedUntil = now + PAUSE_MS
    this.report('rejected')
    return false
  }

  snapshot(now: number): CredentialSnapshot {
    const usable = now < this.pausedUntil ? 'rejected' : 'ready'
    const needed = this.refresh && now < this.refresh.givenUpAt ? 'refreshing' : 'missing'
    return { route: this.route, state: this.isUsable(now) ? usable : needed, waiting: this.waiters.size }
  }

  private isUsable(now: number): boolean {
    const { token } = this
    return token !== undefined && !token.rejected && now < Math.max(token.renewAt, this.pausedUntil)
  }

  private timeUp(waiter: Waiter, waitedMs: number, now: number): void {
    if (this.giveUpIfLate(now)) return
    if (waiter.purpose === 'first') waiter.fail(this.timeoutError(waitedMs))
    else waiter.refuse('elapsed')
  }

  private giveUpIfLate(now: number): boolean {
    if (!this.refresh || now < this.refresh.givenUpAt) return false
    for (const waiter of this.endRefresh('failed')) waiter.fail(this.timeoutError(REFRESH_LIMIT_MS))
    return true
  }

  private beginRefresh(call: CallView, now: number): void {
    const refresh = (this.refresh = new Refresh(this.source, now + REFRESH_LIMIT_MS))
    refresh.home = SystemClock.homeOn(this.host.clock, { onRequestGone: () => this.onRefreshLost() }, LEASE_MS)
    const rejected = this.token?.rejected ? this.token.value : undefined
    const ask = async (): Promise<Token> => tokenOf(await this.source({ request: call.request, rejected }), now)
    // The user's function may read from the async context whose credential it is to get.
    const asked = call.inContext(() => this.host.runForAll(refresh, ask))
    asked.then(
      (token) => refresh.running && this.succeed(token),
      (error: unknown) => refresh.running && this.fail(error),
    )
  }

  /** Each waiter comes again on a timer of its own, so that the next refresh begins in a request that is alive. */
  private onRefreshLost(): void {
    const now = this.host.clock.now()
    for (const waiter of this.endRefresh('failed')) {
      waiter.wait(now, { reason: 'credential', takesBatches: true, leave() {}, timeUp: (at) => this.admit(waiter, at) })
    }
  }

  private succeed(token: Token): void {
    if (this.token?.rejected) token.onTrialUntil = this.host.clock.now() + PAUSE_MS
    this.token = token
    for (const waiter of this.endRefresh('ok')) waiter.pass()
  }

  /** Each call has an error of its own: its outcome is read from it, and the issuer's response must not pass for the API's. */
  private fail(cause: unknown): void {
    const message = `Could not get the credential of ${this.origin}; see auth.credential, and this error's cause`
    for (const waiter of this.endRefresh('failed')) {
      waiter.fail(new ForbearError(message, { code: 'FORBEAR_NO_CREDENTIAL', cause }))
    }
  }

  private endRefresh(result: 'ok' | 'failed'): Waiter[] {
    const waiters: Waiter[] = []
    for (let waiter = this.waiters.first; waiter; waiter = this.waiters.first) {
      this.waiters.delete(waiter)
      waiters.push(waiter)
    }
    const refresh = this.refresh as Refresh
    refresh.running = false
    refresh.home?.end()
    this.refresh = undefined
    this.report(result)
    // Those that were furthest ahead may have been the last to be sent back here.
    return waiters.sort((a, b) => a.call.id - b.call.id)
  }

  private timeoutError(ms: number): Error {
    const message = `Timed out after ${Math.round(ms)} ms waiting for the credential of ${this.origin}; see auth.credential`
    return new ForbearError(message, { code: 'FORBEAR_TIMEOUT', phase: 'attempt' })
  }

  private report(result: 'ok' | 'failed' | 'rejected'): void {
    this.host.emit({ type: 'auth:refresh', origin: this.origin, route: this.route, result })
  }
}
