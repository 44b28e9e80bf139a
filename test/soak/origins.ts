// A crawler calls ever new hosts. The transport is a stub, so no name is looked up and nothing is sent.
import { createPolicy } from '@forbear/core'
import { undiciInterceptor } from '@forbear/undici'
import { liveMegabytes } from './leftovers.js'

const controller = { abort() {}, pause() {}, resume() {} }

/** Calls `count` distinct origins, each failing once, and measures memory half-way and at the end. */
export async function callDistinctOrigins(count: number) {
  const policy = createPolicy({
    backoff: { baseMs: 1 },
    breaker: true,
    rateLimit: true,
    hedge: true,
    adaptiveTimeout: true,
  })
  const failing = new Set<string>()
  const dispatch = undiciInterceptor(policy)((
    { origin }: { origin: string; path: string; method: string },
    handler: any,
  ) => {
    const status = failing.delete(origin) ? 503 : 200
    queueMicrotask(() => {
      handler.onRequestStart(controller, {})
      handler.onResponseStart(controller, status, {}, '')
      handler.onResponseEnd(controller, {})
    })
    return true
  })

  let next = 0
  let succeeded = 0
  const call = (origin: string) =>
    new Promise((resolve, reject) => {
      failing.add(origin)
      dispatch(
        { origin, path: '/', method: 'GET' },
        {
          onRequestStart() {},
          onResponseStart: (_, status) => (succeeded += Number(status === 200)),
          onResponseEnd: resolve,
          onResponseError: (_, error) => reject(error),
        },
      )
    })
  async function megabytesAfter(calls: number): Promise<number> {
    const caller = async () => {
      while (next < calls) await call(`http://host-${next++}.test`)
    }
    await Promise.all(Array.from({ length: 200 }, caller))
    return liveMegabytes()
  }

  const before = await liveMegabytes()
  const halfway = (await megabytesAfter(count / 2)) - before
  const atEnd = (await megabytesAfter(count)) - before
  return { succeeded, halfway, atEnd, kept: policy.snapshot().origins.length }
}
