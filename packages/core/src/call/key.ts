import { isSafeMethod } from '../base/methods.js'
import type { ClientCall } from '../contracts/client.js'
import type { CallView } from '../contracts/views.js'
import type { Plan } from './plan.js'

interface KeyedCall extends CallView {
  readonly client: ClientCall
  readonly plan: Plan
  readonly isWrite: boolean
  readonly outerLayerRetries: boolean
}

/** A call's idempotency key, whoever supplied it. It is what makes a write safe to repeat, so it must never change. */
export class CallKey {
  private leftBehind = false

  private constructor(
    readonly header: string,
    public value: string | undefined,
    /** It travels in the headers that we add, rather than in the caller's own. */
    public added: boolean,
    /** It was made up for this call, so no server has seen it before. */
    readonly fresh: boolean = false,
  ) {}

  /** `undefined` for a call that no key could matter to. It throws what the user's generator throws. */
  static of(call: KeyedCall): CallKey | undefined {
    const { client, plan, isWrite } = call
    if (client.headerless || (!isWrite && isSafeMethod(client.method))) return undefined
    const { header } = plan.settings.idempotencyKey
    const own = client.header(header)?.trim()
    if (own) return new CallKey(header, own, false)
    if (client.earlierKey !== undefined) return new CallKey(header, client.earlierKey, true)
    const made = isWrite && !call.outerLayerRetries ? plan.generateKey[0]?.(call) : undefined
    return new CallKey(header, made?.value, made !== undefined, made?.fresh)
  }

  get protects(): boolean {
    return this.value !== undefined && !this.leftBehind
  }

  /** Takes the key that hooks have left on an attempt, and returns the one that must go out: the first attempt's. */
  pin(attemptNumber: number, outgoing: string | undefined): string | undefined {
    if (attemptNumber === 1 || this.value === undefined) this.value = outgoing?.trim() || undefined
    return this.value
  }

  /** The request was redirected to another origin, where a key that we added did not follow. */
  leaveOrigin(): void {
    if (this.added) this.leftBehind = true
  }

  /** `outgoing` is on its way to another origin, where we set nothing. Only the same key protects the write there. */
  checkAfterRedirect(outgoing: string | undefined): void {
    if (outgoing?.trim() !== this.value) this.leftBehind = true
  }
}
