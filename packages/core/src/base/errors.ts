import { printable } from './printable.js'
import { internalKey } from './slots.js'

/** What a `ForbearError` is about. */
export type ForbearErrorCode =
  | 'FORBEAR_TIMEOUT'
  | 'FORBEAR_CIRCUIT_OPEN'
  | 'FORBEAR_RATE_LIMITED'
  | 'FORBEAR_CONCURRENCY_LIMITED'
  | 'FORBEAR_NO_CREDENTIAL'
  | 'FORBEAR_INVALID_OPTION'

/** Which limit ran out. A `withDeadline` counts as `total`. */
export type TimeoutPhase = 'connect' | 'attempt' | 'idle' | 'total'

/** A failure of forbear's own making. Through `fetch`, got and axios it is the `cause` of the client's error. */
export class ForbearError extends Error {
  override readonly name = 'ForbearError' as const
  readonly code: ForbearErrorCode
  /** Set when `code` is `FORBEAR_TIMEOUT`. */
  readonly phase: TimeoutPhase | undefined

  constructor(message: string, details: { code: ForbearErrorCode; phase?: TimeoutPhase; cause?: unknown }) {
    super(printable(message), 'cause' in details ? { cause: details.cause } : undefined)
    this.code = details.code
    this.phase = details.phase
  }
}

/** Whether this error, or any error along its `cause` chain, is a `ForbearError`, with that `code` if one is given. */
export function isForbearError(error: unknown, code?: ForbearErrorCode): boolean {
  // By name, not by class: a process can hold both an ES module and a CommonJS copy of this file.
  return causeChain(error).some((link) => link.name === 'ForbearError' && (code === undefined || link.code === code))
}

export function invalidOption(message: string, cause?: unknown): ForbearError {
  return new ForbearError(message, { code: 'FORBEAR_INVALID_OPTION', ...(cause !== undefined && { cause }) })
}

/** Stops a client's work on an attempt that nobody is waiting for. */
export function abandonedError(): Error {
  return new Error('The attempt was abandoned')
}

/** An error and its causes, outermost first. Bounded, since a chain can loop. */
export function causeChain(error: unknown): Record<string, unknown>[] {
  const chain: Record<string, unknown>[] = []
  for (let link = error; isObject(link) && chain.length < 8; link = link.cause) chain.push(link)
  return chain
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null
}

const INJECTED = internalKey('injected')

/** An error that stands in for the network's. It never passed through the client, which may have wrapped a real one. */
export function injectedError(message: string, code: string): Error {
  return Object.defineProperty(Object.assign(new Error(message), { code }), INJECTED, { value: true })
}

/** Whether forbear made this error itself. */
export function isOurError(error: unknown): error is Error {
  return isObject(error) && (error.name === 'ForbearError' || INJECTED in error)
}
