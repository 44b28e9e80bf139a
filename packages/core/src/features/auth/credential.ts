import { Timer } from '../../base/clock.js'
import { ForbearError, invalidOption, isObject } from '../../base/errors.js'
import { Queue } from '../../base/queue.js'
import type { AuthOptions } from '../../config/types.js'
import type { FeatureHost } from '../../contracts/feature.js'
import type { Waiter } from '../../contracts/gate.js'
import type { CallView } from '../../contracts/views.js'

const REFRESH_LIMIT_MS = 30_000
/** After a refreshed value is rejected too, the fault is not its age, and refreshing again would only load the issuer. */
const PAUSE_MS = 5_000
/** A value is replaced this long before it expires, or a tenth of its life if that is less, so that it does not expire on the way. */
const MARGIN_MS = 10_000

export interface Token {
  readonly value: string
  readonly expiresAt: number
  /** It replaced a rejected one, and the server has not yet accepted it. */
  untested: boolean
  rejected: boolean
}

/** One cached credential. However many calls need a new value, it is asked for once. */
export class Credential {
  private token: Token | undefined
  /** Set while `source` is running. It also marks the calls that `source` makes, which must not wait for it. */
  private refresh: object | undefined
  private pausedUntil = -Infinity
  private readonly waiters = new Queue<Waiter>()
  private readonly timer: Timer

  constructor(
    private readonly host: FeatureHost,
    readonly source: AuthOptions['credential'],
    private readonly origin: string,
    private readonly route: string | undefined,
  ) {
    this.timer = new Timer(host.clock, this, 'limit')
  }

  admit(waiter: Waiter, now: number): void {
    const { token } = this
    if ((token && !token.rejected && now < token.expiresAt) || this.isOwn(waiter.call)) return waiter.pass()
    const place = {
      reason: 'credential',
      takesBatches: true,
      leave: () => void this.waiters.delete(waiter),
      timeUp: () => waiter.refuse('elapsed'),
    } as const
    if (!waiter.wait(waiter.retry?.latestAt ?? Infinity, place)) return
    this.waiters.add(waiter)
    if (!this.refresh) this.beginRefresh(waiter.call, now)
  }

  tokenFor(call: CallView): Token | undefined {
    return this.isOwn(call) ? undefined : this.token
  }

  /** The server has rejected `token`. Returns whether a resend could carry a better one. */
  rejected(token: Token, wasResend: boolean, now: number): boolean {
    if (token !== this.token || token.rejected) return true
    if (now < this.pausedUntil) return false
    if (!wasResend && !token.untested) return (token.rejected = true)
    token.untested = false
    this.pausedUntil = now + PAUSE_MS
    this.report('rejected')
    return false
  }

  waitError(): Error {
    return new ForbearError(`Not sent: too many calls are waiting for the credential of ${this.origin}; see auth`, {
      code: 'FORBEAR_RATE_LIMITED',
    })
  }

  onTimer(): void {
    const message = `Timed out after ${REFRESH_LIMIT_MS} ms waiting for the credential of ${this.origin}; see auth.credential`
    this.fail(new ForbearError(message, { code: 'FORBEAR_TIMEOUT', phase: 'attempt' }))
  }

  private isOwn(call: CallView): boolean {
    return this.refresh !== undefined && call.isMadeBy(this.refresh)
  }

  private beginRefresh({ request }: CallView, now: number): void {
    const refresh = (this.refresh = {})
    const rejected = this.token?.rejected ? this.token.value : undefined
    this.timer.set(now + REFRESH_LIMIT_MS)
    const ask = async (): Promise<Token> =>
      tokenOf(await this.source({ request, rejected }), rejected !== undefined, now)
    this.host.runForAll(refresh, ask).then(
      (token) => this.refresh === refresh && this.succeed(token),
      (error: unknown) => this.refresh === refresh && this.fail(error),
    )
  }

  private succeed(token: Token): void {
    this.token = token
    for (const waiter of this.endRefresh('ok')) waiter.pass()
  }

  private fail(error: unknown): void {
    for (const waiter of this.endRefresh('failed')) waiter.fail(error)
  }

  private endRefresh(result: 'ok' | 'failed'): Waiter[] {
    const waiters: Waiter[] = []
    for (let waiter = this.waiters.first; waiter; waiter = this.waiters.first) {
      this.waiters.delete(waiter)
      waiters.push(waiter)
    }
    this.refresh = undefined
    this.timer.clear()
    this.report(result)
    return waiters
  }

  private report(result: 'ok' | 'failed' | 'rejected'): void {
    this.host.emit({ type: 'auth:refresh', origin: this.origin, route: this.route, result })
  }
}

/** No message shows what it was given, which may be the secret in the wrong shape. */
function tokenOf(answer: unknown, untested: boolean, askedAt: number): Token {
  const { value, expiresInMs = Infinity } = isObject(answer) ? answer : { value: answer }
  if (
    typeof value !== 'string' ||
    !/^[\t\x20-\x7e\x80-\xff]+$/.test(value) ||
    typeof expiresInMs !== 'number' ||
    !(expiresInMs >= 0)
  ) {
    throw invalidOption(
      "Invalid result of auth.credential: expected the header's value on one line, or { value, expiresInMs }",
    )
  }
  return { value, expiresAt: askedAt + expiresInMs - Math.min(MARGIN_MS, expiresInMs / 10), untested, rejected: false }
}
