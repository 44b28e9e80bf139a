import type { Attempt } from '../call/attempt.js'
import type { Exchange } from '../contracts/client.js'
import { linkOutcome, linkSharedOutcome } from '../adapter-kit/outcome.js'
import { withAmbient } from '../context/ambient.js'
import { isObject } from '../base/errors.js'
import type { ExecuteOptions } from '../config/types.js'
import { aFunction, aSignal, aString, check, required } from '../config/validate.js'
import type { Scope } from '../policy/policy-config.js'
import { textOf } from '../adapter-kit/bodies.js'
import { Driver, type PromiseLeg } from '../adapter-kit/driver.js'

/** What `policy.execute` gives its operation. */
export interface ExecuteContext {
  /** Aborts when this attempt times out, loses to a hedge, or the call is aborted. */
  readonly signal: AbortSignal
  /** Counts from 1. */
  readonly attempt: number
}

interface Leg extends PromiseLeg {
  readonly controller: AbortController
}

/** A signal costs more than all the rest of a call, so it is made only for operations that ask. */
class Context implements ExecuteContext {
  /** An own property, so that it survives a spread, but with one getter for all, which keeps the object fast. */
  static readonly #signal = {
    enumerable: true,
    get(this: Context): AbortSignal {
      return this.#controller.signal
    },
  }
  declare readonly signal: AbortSignal
  readonly #controller: AbortController

  constructor(
    readonly attempt: number,
    controller: AbortController,
  ) {
    this.#controller = controller
    Object.defineProperty(this, 'signal', Context.#signal)
  }
}

const anOperation = required(aFunction)

export function execute<Result>(
  scope: Scope,
  operation: (context: ExecuteContext) => Result,
  options: ExecuteOptions | undefined,
): Promise<Awaited<Result>> {
  try {
    const { name = 'execute', signal, ...overrides } = options ?? {}
    check(operation, anOperation, 'operation')
    check(name, aString, 'name')
    check(signal, aSignal, 'signal')
    return new Execution<Awaited<Result>>(name, operation).start(scope, options && overrides, signal)
  } catch (error) {
    return Promise.reject(error as Error)
  }
}

/** The adapter for any async operation. It sees no connection, so nothing that the operation throws proves it did not act. */
class Execution<Result> extends Driver<Result, Leg> implements Exchange<Leg> {
  readonly method = 'EXECUTE'
  readonly headerless = true
  /** Tells calls made by the operation that this one already retries them. */
  readonly coversOrigin = undefined
  ended = false

  constructor(
    readonly origin: string,
    private readonly operation: (context: ExecuteContext) => unknown,
  ) {
    super()
  }

  start(scope: Scope, overrides: unknown, signal: AbortSignal | undefined): Promise<Result> {
    const call = scope.begin(this, overrides)
    if (call) return this.run(call, signal)
    return Promise.resolve(this.operation({ signal: signal ?? new AbortController().signal, attempt: 1 }) as Result)
  }

  path(): string {
    return ''
  }

  url(): string {
    return this.origin
  }

  header(): undefined {}

  headers(): undefined {}

  replayable(): boolean {
    return true
  }

  protected perform(attempt: Attempt<Leg>): unknown {
    const controller = new AbortController()
    attempt.leg = { controller, rejected: false, result: undefined }
    if (attempt.chaos === 'status') {
      const { status } = this.call.settings.chaos
      throw Object.assign(new Error(`Status ${status} (injected by chaos)`), { status })
    }
    attempt.dispatched('blind')
    return withAmbient({ outer: this }, () => this.operation(new Context(attempt.number, controller)))
  }

  protected report(attempt: Attempt<Leg>, { rejected, result }: Leg): void {
    const response = rejected ? responseIn(result) : { status: 200, headers: undefined }
    if (!response) return attempt.failed(result)
    attempt.completed()
    attempt.responded(response.status, response.headers, rejected ? result : undefined)
  }

  readText({ error }: Attempt<Leg>): Promise<string> {
    const { response, body } = error as { response?: { body?: unknown; data?: unknown }; body?: unknown }
    return textOf(response?.data ?? response?.body ?? body)
  }

  discard({ leg, phase }: Attempt<Leg>, reason: unknown): void {
    if (phase !== 'complete') leg?.controller.abort(reason)
  }

  fail(error: unknown): void {
    this.reject((this.call.stopReason === 'aborted' ? linkSharedOutcome : linkOutcome)(error, this.call))
  }

  override close(): void {
    this.ended = true
    super.close()
  }
}

/** The failed status that an error carries, on itself or on its `response`, as most clients' and SDKs' errors do. */
function responseIn(error: unknown): { status: number; headers: unknown } | undefined {
  if (!isObject(error)) return undefined
  const response = isObject(error.response) ? error.response : {}
  const status = [error.status, error.statusCode, response.status, response.statusCode].find(
    (value) => typeof value === 'number' && value >= 400 && value <= 599,
  ) as number | undefined
  return status === undefined ? undefined : { status, headers: error.headers ?? response.headers }
}
