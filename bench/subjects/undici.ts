// undici's `request` and Node's built-in `fetch`, over the same dispatchers.
import { createPolicy, type PolicyOptions } from '@forbear/core'
import { wrapFetch } from '@forbear/fetch'
import { undiciDispatcher, undiciInterceptor } from '@forbear/undici'
import type { Dispatcher } from 'undici'
import { underAuto } from './auto.js'
import { underAwsStrategy } from './aws.js'
import { underCockatiel } from './execute.js'
import { BODY, type Send, StatusError, type Variants } from './subject.js'

type Undici = typeof import('undici')

const agent = ({ Agent }: Undici): Dispatcher => new Agent()

export const undiciVariants: Variants = {
  ...variantsOver(agent, viaRequest),
  cockatiel: async () => underCockatiel(await undiciVariants.bare()),
  'AWS standard': async () => underAwsStrategy(await undiciVariants.bare()),
}

export const fetchVariants: Variants = {
  ...variantsOver(agent, () => viaFetch(fetch)),
  async 'forbear-wrapFetch'(options) {
    await fetchVariants.bare()
    return viaFetch(wrapFetch(fetch, createPolicy(options)))
  },
  'forbear-auto': underAuto(() => fetchVariants.bare()),
  async ky() {
    await fetchVariants.bare()
    const { default: ky } = await import('ky')
    return (url) => ky(url).json()
  },
}

export const undiciStub: Variants = variantsOver(stubDispatcher, viaRequest)

function variantsOver(transport: (undici: Undici) => Dispatcher, caller: (undici: Undici) => Send): Variants {
  const variant =
    (wrap: (dispatcher: Dispatcher, options: PolicyOptions | undefined, undici: Undici) => Dispatcher) =>
    async (options?: PolicyOptions) => {
      const undici = await import('undici')
      undici.setGlobalDispatcher(wrap(transport(undici), options, undici))
      return caller(undici)
    }
  return {
    bare: variant((dispatcher) => dispatcher),
    forbear: variant((dispatcher, options) => dispatcher.compose(undiciInterceptor(createPolicy(options)))),
    'forbear-dispatcher': variant((dispatcher, options) => undiciDispatcher(dispatcher, createPolicy(options))),
    // What undici charges for any interceptor at all.
    'empty interceptor': variant((dispatcher) =>
      dispatcher.compose((next) => (options, handler) => next(options, handler)),
    ),
    RetryAgent: variant((dispatcher, _, { RetryAgent }) => new RetryAgent(dispatcher)),
  }
}

function viaRequest({ request }: Undici): Send {
  return async (url) => {
    const { statusCode, body } = await request(url)
    if (statusCode === 200) return body.json()
    await body.dump()
    throw new StatusError(statusCode)
  }
}

function viaFetch(fetch: typeof globalThis.fetch): Send {
  return async (url) => {
    const response = await fetch(url)
    if (response.ok) return response.json()
    await response.arrayBuffer()
    throw new StatusError(response.status)
  }
}

/** Answers on the next turn of the event loop, with no socket, in whichever dialect its handler speaks. */
function stubDispatcher({ Dispatcher: Base }: Undici): Dispatcher {
  const body = Buffer.from(BODY)
  const headers = { 'content-type': 'application/json' }
  const rawHeaders = Object.entries(headers).flatMap((pair) => pair.map((text) => Buffer.from(text)))
  const ignore = () => {}
  const controller = { aborted: false, paused: false, reason: null, abort: ignore, pause: ignore, resume: ignore }

  function answer(handler: Dispatcher.DispatchHandler): void {
    if (handler.onRequestStart) {
      handler.onRequestStart(controller, undefined)
      handler.onResponseStart?.(controller, 200, headers, 'OK')
      handler.onResponseData?.(controller, body)
      handler.onResponseEnd?.(controller, {})
    } else {
      handler.onConnect?.(ignore)
      handler.onHeaders?.(200, rawHeaders, ignore, 'OK')
      handler.onData?.(body)
      handler.onComplete?.([])
    }
  }

  return new (class extends Base {
    override dispatch(_: Dispatcher.DispatchOptions, handler: Dispatcher.DispatchHandler): boolean {
      setImmediate(answer, handler)
      return true
    }
  })()
}
