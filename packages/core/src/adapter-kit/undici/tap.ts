import { startLegacyRequest } from './legacy-start.js'
import type { Controller } from './protocol.js'

/** What a tap hears of a request, in whichever dialect its handler speaks. */
export interface TapListener {
  started(abort: (reason: unknown) => void): void
  /** Interim responses too. */
  head(status: number, headers: unknown): void
  data(): void
  /** The handler has stopped the flow of the body, or let it go on. */
  paused(paused: boolean): void
  ended(): void
  /** `byHandler`: it aborted the request itself. */
  error(error: unknown, byHandler: boolean): void
}

type Method = (this: unknown, ...args: unknown[]) => unknown

/** Lets `listener` hear each callback just before `handler` does. It changes the handler, which must be the request's own. */
export function tapHandler(handler: object, listener: TapListener): void {
  if ('onRequestStart' in handler) tapControlled(handler, listener)
  else tapLegacy(handler as Record<string, Method>, listener)
}

function tapControlled(handler: object, listener: TapListener): void {
  let aborted = false
  tap(handler, 'onRequestStart', (controller: Controller) => {
    const abort = controller.abort.bind(controller)
    tap(controller, 'abort', () => (aborted = true))
    listener.started(abort)
  })
  tap(handler, 'onResponseStart', (controller: Controller, status: number, headers) => {
    tap(controller, 'pause', () => listener.paused(true))
    tap(controller, 'resume', () => listener.paused(false))
    listener.head(status, headers)
  })
  tap(handler, 'onResponseData', () => listener.data())
  tap(handler, 'onResponseEnd', () => listener.ended())
  tap(handler, 'onResponseError', (_, error) => listener.error(error, aborted))
}

function tapLegacy(handler: Record<string, Method>, listener: TapListener): void {
  const { onConnect, onHeaders, onData } = handler
  let aborted = false
  handler.onConnect = function (given, context) {
    return startLegacyRequest(given as (reason: unknown) => void, (abort) => {
      listener.started(abort)
      const abortByHandler = (reason: unknown): void => {
        aborted = true
        abort(reason)
      }
      return onConnect?.call(this, abortByHandler, context)
    })
  }
  handler.onHeaders = function (status, headers, resume, statusText) {
    listener.head(status as number, headers)
    const onResume = (): void => {
      listener.paused(false)
      ;(resume as () => void)()
    }
    return onHeaders?.call(this, status, headers, onResume, statusText)
  }
  handler.onData = function (chunk) {
    listener.data()
    const wantsMore = onData?.call(this, chunk)
    if (wantsMore === false) listener.paused(true)
    return wantsMore
  }
  tap(handler, 'onComplete', () => listener.ended())
  tap(handler, 'onError', (error) => listener.error(error, aborted))
}

function tap(target: object, name: string, hear: (...args: never[]) => unknown): void {
  const methods = target as Record<string, Method | undefined>
  const original = methods[name]
  methods[name] = function (...args) {
    hear(...(args as never[]))
    return original?.apply(this, args)
  }
}
