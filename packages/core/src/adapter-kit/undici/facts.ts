import { isObject } from '../../base/errors.js'
import type { ClientLimits } from '../../contracts/client.js'
import { hidden } from '../hidden.js'
import type { DispatchOptions } from './protocol.js'

/** What can be told about the dispatcher beneath a layer. An interceptor is shown next to nothing. */
export interface DispatcherFacts {
  /** Of a `Client` or a `Pool`, whose requests may name none. */
  origin?: string | null | undefined
  /** It sends every request to the same place, whatever origin that names. */
  bound?: boolean
  headersTimeout?: number | undefined
  bodyTimeout?: number | undefined
  connectTimeout?: number | undefined
  /** It is a `RetryAgent`. */
  retries?: boolean
  isClosed?: () => boolean
}

/** What a `Client` stores when it is given no timeout. */
const UNSET_MS = 300_000

export function factsOf(dispatcher: object): DispatcherFacts {
  // A proxy agent hands its options to an `Agent` inside it.
  const agent = hidden(dispatcher, 'proxy agent') ?? hidden(dispatcher, 'no proxy agent') ?? dispatcher
  const options = (hidden(agent, 'options') ?? {}) as DispatcherFacts & { connect?: { timeout?: number } }
  const ofClient = (name: string): number | undefined => {
    const ms = hidden(agent, name)
    return typeof ms === 'number' && ms !== UNSET_MS ? ms : undefined
  }
  const state = dispatcher as { closed?: unknown; destroyed?: unknown }
  return {
    origin: (hidden(dispatcher, 'url') as URL | undefined)?.origin,
    bound: isBoundToOrigin(dispatcher),
    headersTimeout: options.headersTimeout ?? ofClient('headers timeout'),
    bodyTimeout: options.bodyTimeout ?? ofClient('body timeout'),
    connectTimeout: options.connectTimeout ?? options.connect?.timeout,
    retries: dispatcher.constructor?.name === 'RetryAgent',
    isClosed: () => state.closed === true || state.destroyed === true,
  }
}

/** True of a `Client`, any kind of pool, and an `Agent` that connects to a Unix socket. */
export function isBoundToOrigin(dispatcher: unknown): boolean {
  if (!isObject(dispatcher)) return false
  const options = hidden(dispatcher, 'options') as
    | { socketPath?: string; connect?: { socketPath?: string } }
    | undefined
  return Boolean(
    hidden(dispatcher, 'url') ?? dispatcher.upstreams ?? options?.socketPath ?? options?.connect?.socketPath,
  )
}

/** The timeouts that the user has set, on a request or on its dispatcher. */
export function limitsOf(facts: DispatcherFacts, options?: DispatchOptions): ClientLimits | undefined {
  const headersMs = options?.headersTimeout ?? facts.headersTimeout
  const idle = (options?.bodyTimeout ?? facts.bodyTimeout) !== undefined
  const connect = facts.connectTimeout !== undefined
  if (headersMs === undefined && !idle && !connect) return undefined
  return { connect, idle, attemptMs: headersMs === 0 ? Infinity : headersMs }
}
