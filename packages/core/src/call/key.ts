import { aString, check, required } from '../config/validate.js'
import { isSafeMethod } from '../base/methods.js'
import { randomUuid } from '../base/uuid.js'
import type { Attempt } from './attempt.js'
import type { Call } from './call.js'

/** A call's idempotency key, whoever supplied it. It is what makes a write safe to repeat, so it must never change. */
export class CallKey {
  private stripped = false

  private constructor(
    readonly header: string,
    public value: string | undefined,
    /** It travels in the attempt's `headers` rather than in the caller's own. */
    public added: boolean,
    /** We made it up for this call, so no server has seen it before. */
    readonly fresh: boolean = false,
  ) {}

  /** `undefined` for a call that no key could matter to. */
  static of(call: Call): CallKey | undefined {
    const { exchange } = call
    if (exchange.headerless || (!call.write && isSafeMethod(exchange.method))) return undefined
    const { on, header, generate, quoted } = call.settings.idempotencyKey
    const own = exchange.header(header)?.trim()
    if (!own && exchange.earlierKey !== undefined) return new CallKey(header, exchange.earlierKey, true)
    if (own || !on || !generate || !call.write || call.standsDown) return new CallKey(header, own || undefined, false)
    const value = generate === true ? randomUuid() : generate({ request: call.request })
    check(value, required(aString), 'result of idempotencyKey.generate')
    return new CallKey(header, quoted ? `"${value}"` : value, true, generate === true)
  }

  get protects(): boolean {
    return this.value !== undefined && !this.stripped
  }

  /** Takes the key that hooks have left on an attempt, and returns the one that must go out: the first attempt's. */
  pin(attempt: Attempt, outgoing: string | undefined): string | undefined {
    if (attempt.number === 1 || this.value === undefined) this.value = outgoing?.trim() || undefined
    return this.value
  }

  /** The request was redirected to another origin, where a key that we added did not follow. */
  leaveOrigin(): void {
    if (this.added) this.stripped = true
  }

  /** `outgoing` is on its way to another origin, where we set nothing. Only the same key protects the write there. */
  sawAbroad(outgoing: string | undefined): void {
    if (outgoing?.trim() !== this.value) this.stripped = true
  }
}
