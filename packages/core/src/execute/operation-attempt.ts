import { textOf } from '../adapter-kit/bodies.js'
import { PromiseAttempt } from '../adapter-kit/promise-call.js'
import { isObject } from '../base/errors.js'
import type { AttemptReporter, ClientAttempt, Outgoing } from '../contracts/client.js'
import { type ExecuteContext, LazyContext } from './context.js'

interface Operation {
  perform(context: ExecuteContext): unknown
  settle(rejected: boolean, result: unknown): void
}

/** One run of the operation. It sees no connection, so nothing that the operation throws proves that it did not act. */
export class OperationAttempt extends PromiseAttempt implements ClientAttempt {
  private readonly controller = new AbortController()
  private answered = false

  constructor(
    private readonly operation: Operation,
    private readonly outgoing: Outgoing,
    private readonly report: AttemptReporter,
  ) {
    super(operation)
  }

  protected perform(): unknown {
    const { number, origin, mayFailOver, fakeStatus: status } = this.outgoing
    if (status) throw Object.assign(new Error(`Status ${status} (injected by chaos)`), { status })
    this.report.dispatched('nothing')
    return this.operation.perform(new LazyContext(number, this.controller, mayFailOver ? origin : undefined))
  }

  protected onSettled(): void {
    const { report, rejected, result } = this
    const response = rejected ? responseIn(result) : { status: 200, headers: undefined }
    if (!response) return report.failed(result)
    this.answered = true
    // Whatever the operation did on its way, the status that it throws is its word on all of it.
    if (!this.outgoing.fakeStatus) report.dispatched('redirects')
    report.completed()
    report.responded(response.status, response.headers, rejected ? result : undefined)
  }

  peek(): Promise<string> {
    // What an SDK returns may be circular.
    if (!this.rejected) return textOf(this.result).catch(() => '')
    const { response, body } = this.result as { response?: { body?: unknown; data?: unknown }; body?: unknown }
    return textOf(response?.data ?? response?.body ?? body)
  }

  cancel(reason: unknown): void {
    if (!this.answered) this.controller.abort(reason)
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
