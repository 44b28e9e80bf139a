// Under `observeOnly` the caller's handler gets undici's own callbacks, with undici's own arguments. We only overhear them.

import {
  type AttemptReporter,
  type CallHandle,
  claimNextUndiciRequest,
  commonCodeOf,
  type Dispatch,
  type DispatchOptions,
  type Handler,
  isAbort,
  isObject,
  type LegacyHandler,
  sizeOf,
} from '@forbear/core/internal'

type Methods = Record<string, ((...args: unknown[]) => unknown) | undefined>
type Hear = (observer: Observer, args: never, forward: () => unknown) => unknown

interface SeenController {
  readonly aborted?: boolean
  readonly paused?: boolean
}

const forwardOnly: Hear = (_observer, _args, forward) => forward()

const CURRENT_DIALECT: Record<string, Hear> = {
  onRequestStart(observer, [controller, context]: [SeenController, unknown], forward) {
    observer.started(controller, context)
    return forward()
  },
  onResponseStart: (observer, [, status, headers]: [unknown, number, unknown], forward) =>
    observer.head(status, headers, forward),
  onResponseData: (observer, _args, forward) => observer.data(forward),
  onResponseEnd: (observer, _args, forward) => observer.end(forward),
  onResponseError: (observer, [, error]: [unknown, unknown], forward) => observer.error(error, forward),
}

const OTHER_METHODS: Record<string, Hear> = {
  onConnect(observer, args: [(...reason: unknown[]) => unknown, unknown], forward) {
    const [abort, context] = args
    args[0] = (...reason) => ((observer.aborted = true), abort(...reason))
    observer.started(undefined, context)
    return forward()
  },
  onHeaders: (observer, [status, headers]: [number, unknown], forward) => observer.head(status, headers, forward),
  onData: (observer, _args, forward) => observer.data(forward),
  onComplete: (observer, _args, forward) => observer.end(forward),
  onError: (observer, [error]: [unknown], forward) => observer.error(error, forward),
  onBodySent(observer, [chunk]: [unknown], forward) {
    observer.report.uploaded(sizeOf(chunk) ?? 0)
    return forward()
  },
  onRequestSent: forwardOnly,
  onResponseStarted: forwardOnly,
  onRequestUpgrade: forwardOnly,
  onUpgrade: forwardOnly,
}

const METHODS = Object.entries({ ...CURRENT_DIALECT, ...OTHER_METHODS })

/** Dispatches the request, and returns what the dispatcher did. */
export function dispatchObserved(
  dispatch: Dispatch,
  options: DispatchOptions,
  handler: Handler | LegacyHandler,
  { call, report }: { call: CallHandle; report: AttemptReporter },
): unknown {
  const observer = new Observer(call, report)
  const theirs = handler as Methods
  // undici tells a handler's dialect and its validity by which methods it has, so ours adds only optional ones.
  const isCurrent = typeof theirs.onRequestStart === 'function'
  const ours: Methods = {}
  for (const [name, hear] of METHODS) {
    if (!theirs[name] && name !== 'onBodySent' && !(isCurrent && name in CURRENT_DIALECT)) continue
    ours[name] = (...args) => hear(observer, args as never, () => theirs[name]?.(...args))
  }
  report.queued()
  try {
    return dispatch(options, ours)
  } catch (error) {
    report.failed(error)
    throw error
  }
}

/** Turns the callbacks of either dialect into facts. */
class Observer {
  aborted = false
  private controller: SeenController | undefined

  constructor(
    private readonly call: CallHandle,
    readonly report: AttemptReporter,
  ) {}

  started(controller: SeenController | undefined, context: unknown): void {
    const { report } = this
    const redirected = isObject(context) && Array.isArray(context.history) && context.history.length > 0
    const retrying = (report.sent && !redirected) || controller?.constructor?.name === 'RetryController'
    if (retrying) this.call.leaveRetriesToOtherLayer()
    this.controller = controller
    report.connected()
    if (redirected) report.redirected(true)
    claimNextUndiciRequest()
  }

  head(status: number, headers: unknown, forward: () => unknown): unknown {
    if (status >= 200) {
      this.report.responded(status, headers)
      return this.notePause(forward())
    }
    this.report.informed()
    return forward()
  }

  data(forward: () => unknown): unknown {
    this.report.resume()
    this.report.downloaded()
    return this.notePause(forward())
  }

  end(forward: () => unknown): unknown {
    this.report.completed()
    // undici 6 reports a stream that the server has reset as complete.
    if (this.report.state === 'live') this.report.failed(new Error('The stream closed with no response'), 'ECONNRESET')
    return forward()
  }

  error(error: unknown, forward: () => unknown): unknown {
    const { report } = this
    // The `responseError` interceptor has turned a response into this.
    if (isObject(error) && error.code === 'UND_ERR_RESPONSE')
      report.headersReceived(error.statusCode as number, error.headers)
    if (this.aborted || this.controller?.aborted || isAbort(error)) report.abandoned(error)
    else report.failed(error, isObject(error) ? commonCodeOf(error, report.sent) : undefined)
    return forward()
  }

  private notePause(answer: unknown): unknown {
    if (answer === false || this.controller?.paused) this.report.pause()
    return answer
  }
}
