import { type Attempt, type ClientLimits, type Exchange, normalizeOrigin, textOf } from '@forbear/core/internal'
import type { GotError, Options } from './protocol.js'
import { isReplayable } from './request-body.js'
import { forbidsRetries, limitsOf } from './settings.js'
import type { RetryingStream } from './stream.js'
import type { Stop } from './wire.js'

/** What got's loop is to do next. */
export type Order = { send: Attempt<Stop> } | { deliver: true } | { fail: unknown }

/** A got call as the core sees it. got runs its own loop, so a verdict is left here for the loop to pick up. */
export class GotExchange implements Exchange<Stop> {
  readonly method: string
  readonly origin: string
  limits: ClientLimits | undefined
  veto: 'disabled' | undefined
  /** A hook has replaced the body. On a retry it would be given its own output, and might encode it twice. */
  bodyRewritten = false
  order: Order | undefined
  /** Sends a hedge, while a race is on. */
  joinRace: ((hedge: Attempt<Stop>) => void) | undefined
  /** got has given the attempt up by itself, and is asking what to do. */
  asking = false
  private readonly target: URL
  private wake: (() => void) | undefined

  constructor(
    /** The latest copy: got makes a new one for each retry and redirect. */
    public options: Options,
    private readonly stream: RetryingStream | undefined,
  ) {
    this.target = options.url as URL
    this.method = options.method
    this.origin = originOf(options)
    this.readSettings()
  }

  readSettings(): void {
    this.limits = limitsOf(this.options)
    this.veto = forbidsRetries(this.options) ? 'disabled' : undefined
  }

  /** Resolves when the next order is given. After an abort there is none: got has already ended the call itself. */
  nextOrder(): Promise<void> {
    return new Promise((resolve) => (this.wake = resolve))
  }

  path(): string {
    return this.target.pathname
  }

  url(): string {
    return this.target.origin + this.target.pathname + this.target.search
  }

  header(name: string): string | undefined {
    return this.options.headers[name]?.toString()
  }

  headers(): unknown {
    return this.options.headers
  }

  replayable(concurrently: boolean): boolean {
    if (concurrently) return this.joinRace !== undefined
    return !this.bodyRewritten && isReplayable(this.options.body) && (this.stream?.replayable ?? true)
  }

  send(attempt: Attempt<Stop>): void {
    if (attempt.hedge) this.joinRace?.(attempt)
    else this.give({ send: attempt })
  }

  readText({ error }: Attempt<Stop>): Promise<string> {
    return error ? textOf((error as GotError).response?.rawBody) : (this.stream?.heldText() ?? textOf(undefined))
  }

  deliver(): void {
    if (!this.asking) this.stream?.open()
    this.give({ deliver: true })
  }

  discard(attempt: Attempt<Stop>, reason: unknown): void {
    const leftToGot = (this.asking || attempt.call.stopReason === 'aborted') && !this.joinRace
    if (!leftToGot) attempt.leg?.(reason instanceof Error ? reason : new Error('The attempt was abandoned'))
  }

  fail(error: unknown): void {
    this.give({ fail: error })
  }

  close(): void {}

  private give(order: Order): void {
    this.order = order
    this.wake?.()
  }
}

export function originOf({ url }: Options): string {
  const { hostname, origin, pathname } = url as URL
  return hostname === 'unix' ? `unix:${pathname.split(':')[0]}` : normalizeOrigin(origin)
}
