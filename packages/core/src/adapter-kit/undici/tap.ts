/** What a tap hears of a request, in whichever dialect its handler speaks. */
export interface TapListener {
  started(abort: (reason: unknown) => void): void
  /** Interim responses too. */
  head(status: number, headers: unknown): void
  data(): void
  error(): void
}

type Method = (this: unknown, ...args: unknown[]) => unknown

/** Lets `listener` hear each callback just before `handler` does. It changes the handler, which must be the request's own. */
export function tapHandler(handler: object, listener: TapListener): void {
  const methods = handler as Record<string, Method | undefined>
  const tap = (name: string, hear: (...args: never[]) => void): void => {
    const original = methods[name]
    methods[name] = function (...args) {
      hear(...(args as never[]))
      return original?.apply(this, args)
    }
  }
  if ('onRequestStart' in handler) {
    tap('onRequestStart', (controller: AbortController) => listener.started((reason) => controller.abort(reason)))
    tap('onResponseStart', (_, status: number, headers) => listener.head(status, headers))
    tap('onResponseData', () => listener.data())
    tap('onResponseError', () => listener.error())
  } else {
    tap('onConnect', (abort) => listener.started(abort))
    tap('onHeaders', (status: number, headers) => listener.head(status, headers))
    tap('onData', () => listener.data())
    tap('onError', () => listener.error())
  }
}
