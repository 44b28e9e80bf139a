// `policy.execute`: the adapter for any async operation, and the smallest there is.

import { linkOutcome, linkSharedOutcome } from '../adapter-kit/outcome.js'
import { handleAllWithin } from '../adapter-kit/ownership.js'
import { PromiseCall } from '../adapter-kit/promise-call.js'
import type { ExecuteOptions } from '../config/types.js'
import { aFunction, aSignal, aString, check, required } from '../config/validate.js'
import type { AttemptReporter, CallStarter, ClientAttempt, ClientCall, Outgoing } from '../contracts/client.js'
import type { ExecuteContext } from './context.js'
import { OperationAttempt } from './operation-attempt.js'

const anOperation = required(aFunction)

export function execute<Result>(
  policy: CallStarter,
  operation: (context: ExecuteContext) => Result,
  options: ExecuteOptions | undefined,
): Promise<Awaited<Result>> {
  try {
    const { name = 'execute', signal, ...overrides } = options ?? {}
    check(operation, anOperation, 'operation')
    check(name, aString, 'name')
    check(signal, aSignal, 'signal')
    return new OperationCall<Awaited<Result>>(name, operation).start(policy, options && overrides, signal)
  } catch (error) {
    return Promise.reject(error as Error)
  }
}

class OperationCall<Result> extends PromiseCall<Result> implements ClientCall {
  readonly method = 'EXECUTE'
  readonly transport = 'execute'
  readonly headerless = true
  /** With `ended`, tells the calls that the operation makes, to any origin, that this one already retries them. */
  readonly coversOrigin = undefined
  ended = false

  constructor(
    readonly origin: string,
    private readonly operation: (context: ExecuteContext) => unknown,
  ) {
    super()
  }

  start(policy: CallStarter, overrides: unknown, signal: AbortSignal | undefined): Promise<Result> {
    const call = policy.begin(this, overrides)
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

  createAttempt(outgoing: Outgoing, report: AttemptReporter): ClientAttempt {
    return new OperationAttempt(this, outgoing, report)
  }

  perform(context: ExecuteContext): unknown {
    return handleAllWithin(this, () => this.operation(context))
  }

  fail(error: unknown): void {
    this.reject((this.call.stopReason === 'aborted' ? linkSharedOutcome : linkOutcome)(error, this.call))
  }

  override close(): void {
    this.ended = true
    super.close()
  }
}
