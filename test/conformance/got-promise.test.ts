// However got's promise ends, or fails to, the call ends with it.
import http from 'node:http'
import { outcomeOf } from '@forbear/core'
import bareGot from 'got'
import { describe, expect } from 'vitest'
import { isGot14, isGot16 } from './clients.js'
import { test } from './got-scene.js'
import { failure, until } from './harness.js'

const signal = () => new AbortController().signal

test.for([
  { name: 'a plain call', options: {} },
  { name: 'a call with a signal', options: { signal: signal() } },
])('the failure of $name that nobody handles is an unhandled rejection', async ({ options }, { setUp }) => {
  const { got } = await setUp([404])
  const listeners = process.listeners('unhandledRejection')
  process.removeAllListeners('unhandledRejection')
  try {
    void got('', options)
    const error = await new Promise((resolve) => process.once('unhandledRejection', resolve))
    expect(outcomeOf(error)).toMatchObject({ attempts: 1, stopReason: 'permanent' })
  } finally {
    for (const listener of listeners) process.on('unhandledRejection', listener)
  }
})

test.runIf(isGot14)(
  'a failure that is handled through the text() of got 14.6.0 is not unhandled',
  async ({ setUp }) => {
    const { got } = await setUp([404])
    const ignoreThis = (options, next) => {
      const promise = next(options)
      const { text } = promise
      return Object.assign(promise, { json: () => {}, text: () => text.call(promise) })
    }
    const unhandled: unknown[] = []
    const note = (error: unknown) => void unhandled.push(error)
    process.on('unhandledRejection', note)
    const error = await failure(
      got
        .extend({ handlers: [ignoreThis] })('')
        .text(),
    )
    await new Promise(setImmediate)
    process.off('unhandledRejection', note)
    expect([outcomeOf(error)?.attempts, unhandled.length]).toEqual([1, 0])
  },
)

describe.concurrent('a call through got', () => {
  test.runIf(isGot16)("keeps got's own promise if it is a plain one", async ({ setUp }) => {
    const { got } = await setUp([503, 200])
    let own: unknown
    const pending = got.extend({ handlers: [(options, next) => (own = next(options))] })('')
    expect(pending).toBe(own)
    const response = await pending
    expect([outcomeOf(response)?.attempts, response.request.options.hooks.beforeError]).toEqual([2, []])
  })

  test('ends when a beforeError hook throws', async ({ setUp }) => {
    const { got } = await setUp([404])
    const error = await failure(got('', { hooks: { beforeError: [() => Promise.reject(new Error('no'))] } }))
    expect(outcomeOf(error)).toMatchObject({ attempts: 1 })
  })

  test.for([true, false])(
    'gives its outcome to the error that a later handler makes, with throwHttpErrors %s',
    async (throwHttpErrors, { setUp }) => {
      const { got } = await setUp([502])
      const own = new Error('The payment failed')
      const translate = (options, next) => next(options).finally(() => Promise.reject(own))
      await failure(got.extend({ handlers: [translate] }).post('', { throwHttpErrors }))
      expect(outcomeOf(own)).toMatchObject({ attempts: 1, outcomeUnknown: true })
    },
  )

  // got 14 does not listen to a signal that a handler sets.
  test.runIf(isGot16)('ends on a signal that a later async handler has set', async ({ setUp }) => {
    const { got, server, events } = await setUp([{ fault: 'hang' }])
    const controller = new AbortController()
    const addSignal = async (options, next) => {
      options.signal = await Promise.resolve(controller.signal)
      return next(options)
    }
    const pending = failure(got.extend({ handlers: [addSignal] }).post(''))
    await until(() => server.requests.length > 0)
    controller.abort()
    expect(outcomeOf(await pending)).toMatchObject({ stopReason: 'aborted', outcomeUnknown: true })
    await events.end()
  })
})

// Earlier versions let the request run on.
describe.runIf(isGot16).concurrent('when a handler stops waiting and got drops the call, its slot is freed', () => {
  const never = () => new Promise(() => {})
  const ONE = { concurrency: 1, timeout: { attemptMs: 600_000 } }

  /** Makes a call under a handler like a timeout's, which gives up once `condition` holds. */
  async function giveUp(got: any, condition: () => unknown, options = {}) {
    const race = (given, next) => Promise.race([next(given), until(condition).then(() => 'gave up')])
    expect(await bareGot.extend({ handlers: [race] }, got)('', options)).toBe('gave up')
  }

  test('as it waits for an answer', async ({ setUp }) => {
    const { got, server, events } = await setUp([{ fault: 'hang' }, 200], ONE)
    await giveUp(got, () => server.requests.length > 0)
    expect((await events.end()).stopReason).toBe('aborted')
    expect((await got('')).statusCode).toBe(200)
  })

  const sendItself = (url: URL) => new Promise((resolve) => http.get(url, resolve))

  test.for([
    { name: 'a race with a hedge', policy: { hedge: { delayMs: 60_000 } }, options: {} },
    { name: 'a custom request function', policy: {}, options: { request: sendItself } },
  ])('as it waits for $name, which then answers', async ({ policy, options }, { setUp }) => {
    const { promise: answer, resolve } = Promise.withResolvers<number>()
    const { got, server, events } = await setUp(() => answer, { ...ONE, ...policy })
    await giveUp(got, () => server.requests.length > 0, options)
    resolve(200)
    expect((await events.end()).stopReason).toBe('aborted')
    expect((await got('')).statusCode).toBe(200)
  })

  test('as it waits for the slot', async ({ setUp }) => {
    const { got, server, events } = await setUp([{ fault: 'hang' }, 200], ONE)
    const controller = new AbortController()
    const ahead = failure(got('', { signal: controller.signal }))
    await giveUp(got, () => server.requests.length > 0)
    controller.abort()
    await ahead
    await until(() => events.ends.length === 2)
    expect([(await got('')).statusCode, server.requests.length]).toEqual([200, 2])
  })

  test('as it waits to retry', async ({ setUp }) => {
    const { got, events } = await setUp([{ status: 503, headers: { 'retry-after': '5' } }], ONE)
    await giveUp(got, () => events.retries.length > 0)
    expect(await events.end()).toMatchObject({ stopReason: 'aborted', attempts: 1 })
  })

  test('as it waits to retry a reset', async ({ setUp }) => {
    const { got, events } = await setUp([{ fault: 'reset' }], ONE)
    let isInHook = false
    await giveUp(got, () => isInHook, { hooks: { beforeRetry: [() => ((isInHook = true), never())] } })
    expect((await events.end()).stopReason).toBe('aborted')
  })

  test('as it waits for an afterResponse hook', async ({ setUp }) => {
    const { got, events } = await setUp([200], ONE)
    let isInHook = false
    await giveUp(got, () => isInHook, { hooks: { afterResponse: [() => ((isInHook = true), never())] } })
    expect((await events.end()).stopReason).toBe('aborted')
  })
})
