import {
  type CallHandle,
  type CallStarter,
  type ClientLimits,
  type Dispatch,
  type DispatcherFacts,
  type DispatchOptions,
  type Handler,
  isObject,
  type LegacyHandler,
  limitsOf,
  markHandled,
  type OwnerMark,
  startObserving,
  watchForHttp2,
} from '@forbear/core/internal'
import { type CallLayer, UndiciCall } from './call.js'
import { InnerRetries } from './inner-retries.js'
import { dispatchObserved } from './observing.js'
import { QueueHook } from './queue-hook.js'
import { copyOfOptions } from './request-copy.js'
import { WaitingCalls } from './waiting-calls.js'

const MAX_ORIGINS = 1_000

let unnamed = 0

/** One place in a dispatcher chain at which a policy is attached. */
export class Layer implements CallLayer {
  readonly waiting: WaitingCalls
  readonly queueHook: QueueHook = new QueueHook()
  private readonly innerRetries = new Map<string, InnerRetries>()
  private name: string | undefined
  /** Origins whose requests have been claimed by a layer further in. */
  private readonly handedOver = new Set<string>()

  constructor(
    private readonly policy: CallStarter,
    readonly inner: Dispatch,
    readonly facts: DispatcherFacts,
    /** Attached by `register` or `auto`, so that a policy which the application attached itself outranks it. */
    readonly isFallback: boolean = false,
  ) {
    this.waiting = new WaitingCalls(facts.isClosed)
    watchForHttp2()
  }

  get origin(): string {
    return (this.name ??= this.facts.origin ?? `dispatcher-${++unnamed}`)
  }

  dispatch(given: DispatchOptions, handler: Handler | LegacyHandler): unknown {
    if (!hearsErrors(handler) || !isCall(given)) return this.inner(given, handler)
    const options = copyOfOptions(given)
    // That field marks the handler of undici's own retry interceptor and `RetryAgent`.
    const client = new UndiciCall(this, options, 'retryOpts' in handler || this.facts.retries === true)
    if (this.isFallback && this.handedOver.has(client.origin)) return this.inner(options, handler)
    const call = this.policy.begin(client, options.forbear)
    if (!call) return this.inner(options, handler)
    if (!call.observeOnly) return client.start(call, handler)
    const report = startObserving(call, client)?.report
    // Only an iterator is used up by being copied.
    if (isObject(given.headers) && typeof given.headers.next !== 'function') options.headers = given.headers
    markHandled(options, this.markFor(call, client.origin))
    return report ? dispatchObserved(this.inner, options, handler, { call, report }) : this.inner(options, handler)
  }

  innerRetriesFor(origin: string): InnerRetries {
    let retries = this.innerRetries.get(origin)
    if (retries) return retries
    if (this.innerRetries.size >= MAX_ORIGINS) this.innerRetries.clear()
    this.innerRetries.set(origin, (retries = new InnerRetries()))
    return retries
  }

  limitsOf(options: DispatchOptions): ClientLimits | undefined {
    return limitsOf(this.facts, options)
  }

  markFor(call: CallHandle, origin: string): OwnerMark {
    if (!this.isFallback) return true
    const handOver = (): void => {
      call.leaveRetriesToOtherLayer()
      if (this.handedOver.size >= MAX_ORIGINS) this.handedOver.clear()
      this.handedOver.add(origin)
    }
    return { handOver }
  }
}

/** Malformed options are undici's to complain about, and an upgraded connection outlives any notion of a call. */
function isCall(options: DispatchOptions | undefined): boolean {
  if (typeof options?.method !== 'string' || typeof options.path !== 'string') return false
  return !options.upgrade && options.method !== 'CONNECT'
}

/** Any other handler is undici's to complain about: it could not be told of a timeout. */
function hearsErrors(handler: unknown): boolean {
  return isObject(handler) && typeof (handler.onResponseError ?? handler.onError) === 'function'
}
