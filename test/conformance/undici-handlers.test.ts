// What a handler that is passed to `dispatch()` can count on.
import { createHook } from 'node:async_hooks'
import { once } from 'node:events'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { createPolicy } from '@forbear/core'
import { createVirtualClock } from '@forbear/testing'
import { undiciDispatcher } from '@forbear/undici'
import * as undici from 'undici'
import { describe, expect } from 'vitest'
import { undiciMajor } from './clients.js'
import { test as base, until, watch } from './harness.js'

type Controls = { pause(): void; resume(): void; abort(reason?: unknown): void }
type Reactions = Partial<Record<'start' | 'head' | 'data', (controls: Controls) => void>>

/** A handler in the dialect of the installed undici, and all that it hears. */
function listener(on: Reactions = {}) {
  const heard = { events: [] as string[], body: '', error: undefined as any, controls: {} as Controls }
  const hear = (event: keyof Reactions) => (heard.events.push(event), on[event]?.(heard.controls))
  const end = () => void heard.events.push('end')
  const fail = (error: unknown) => void heard.events.push(((heard.error = error), 'error'))
  let paused = false
  let resume = () => {}
  const legacy = {
    onConnect(abort) {
      heard.controls = { abort, pause: () => (paused = true), resume: () => ((paused = false), resume()) }
      hear('start')
    },
    onHeaders: (_status, _headers, resumeBody) => ((resume = resumeBody), hear('head'), !paused),
    onData: (chunk) => ((heard.body += chunk), hear('data'), !paused),
    onComplete: end,
    onError: fail,
  }
  const current = {
    onRequestStart: (controller) => ((heard.controls = controller), hear('start')),
    onResponseStart: () => hear('head'),
    onResponseData: (_controller, chunk) => ((heard.body += chunk), hear('data')),
    onResponseEnd: end,
    onResponseError: (_controller, error) => fail(error),
  }
  const over = () => until(() => /end|error/.test(heard.events.join()))
  return { heard, over, handler: (undiciMajor === 6 ? legacy : current) as any }
}

const get = { method: 'GET', path: '/' } as const

const test = base.extend<{ attach: (url: string, options?: object) => any }>({
  attach: async ({ onTestFinished }, use) => {
    await use((url, options) => {
      const client = new undici.Client(url)
      const policy = createPolicy(options)
      onTestFinished(() => client.destroy())
      return { dispatcher: undiciDispatcher(client, policy), policy, events: watch(policy) }
    })
  },
})

describe.concurrent('a handler', () => {
  test('that pauses and resumes at the head gets the body', async ({ serve, attach }) => {
    const { dispatcher } = attach((await serve([{ status: 404, body: 'gone' }])).url)
    const { handler, heard, over } = listener({ head: (controls) => (controls.pause(), controls.resume()) })
    dispatcher.dispatch(get, handler)
    await over()
    expect(heard.body).toBe('gone')
  })

  test('that pauses at the start is given no body until it resumes', async ({ serve, attach }) => {
    const { dispatcher } = attach((await serve([{ body: 'ok' }])).url)
    const { handler, heard, over } = listener({ start: (controls) => controls.pause() })
    dispatcher.dispatch(get, handler)
    await until(() => heard.events.includes('head'))
    expect(heard.events).toEqual(['start', 'head'])
    heard.controls.resume()
    await over()
    expect(heard.body).toBe('ok')
  })

  describe('that pauses a response which was held', () => {
    async function paused({ serve, attach }, options = get as object) {
      const server = await serve([{ status: 503, body: 'busy' }])
      const { dispatcher } = attach(server.url, {
        retry: { classify: async ({ response }) => (await response.text(), 'permanent') },
      })
      const listening = listener({ head: (controls) => controls.pause() })
      dispatcher.dispatch(options, listening.handler)
      await until(() => listening.heard.events.includes('head'))
      return listening
    }

    test('is given no more until it resumes', async ({ serve, attach }) => {
      const { heard } = await paused({ serve, attach })
      expect(heard.events).toEqual(['start', 'head'])
      heard.controls.resume()
      expect(heard).toMatchObject({ events: ['start', 'head', 'data', 'end'], body: 'busy' })
    })

    test('can still abort it', async ({ serve, attach }) => {
      const { heard } = await paused({ serve, attach })
      heard.controls.abort(new Error('enough'))
      heard.controls.resume()
      expect(heard).toMatchObject({ events: ['start', 'head', 'error'], error: { message: 'enough' } })
    })

    test('hears the end of a HEAD all the same', async ({ serve, attach }) => {
      const { heard } = await paused({ serve, attach }, { ...get, method: 'HEAD' })
      expect(heard.events).toEqual(['start', 'head', 'end'])
    })
  })

  test('gets a large held response that another request’s callback releases', async ({ serve, onTestFinished }) => {
    const body = 'x'.repeat(2 << 20)
    const [down, up] = [await serve([{ status: 503, body }]), await serve([{ body: 'ok' }])]
    const agent = new undici.Agent()
    onTestFinished(() => agent.destroy())
    const policy = createPolicy({ clock: createVirtualClock() })
    const dispatcher = undiciDispatcher(agent, policy)
    const [held, other] = [listener(), listener({ data: () => policy.setRetriesEnabled(false) })]
    dispatcher.dispatch({ ...get, origin: down.url }, held.handler)
    await until(() => policy.snapshot().retainedBytes >= 1 << 20)
    dispatcher.dispatch({ ...get, origin: up.url }, other.handler)
    await other.over()
    expect(other.heard.error).toBeUndefined()
    await held.over()
    expect(held.heard.body).toHaveLength(body.length)
  })

  test('that pauses a redirect gets all of its body when it resumes', async ({ serve, attach }) => {
    const body = 'x'.repeat(2 << 20)
    const { dispatcher } = attach((await serve([{ status: 302, headers: { location: '/' }, body }])).url)
    const { handler, heard, over } = listener({
      data: (controls) => (controls.pause(), void setImmediate(() => controls.resume())),
      head: (controls) => (controls.pause(), void setTimeout(() => controls.resume(), 50)),
    })
    dispatcher.dispatch(get, handler)
    await over()
    expect([heard.body.length, heard.events.at(-1)]).toEqual([body.length, 'end'])
  })

  test('that aborts with no reason gets a RequestAbortedError', async ({ serve, attach }) => {
    const { dispatcher } = attach((await serve([{ fault: 'hang' }])).url)
    const { handler, heard } = listener()
    dispatcher.dispatch(get, handler)
    heard.controls.abort()
    expect(heard.error).toBeInstanceOf(undici.errors.RequestAbortedError)
    expect(heard.error).toBeInstanceOf(undici.errors.UndiciError)
  })

  test.runIf(undiciMajor >= 7)('with no onRequestStart hears the rest', async ({ serve, attach }) => {
    const { dispatcher } = attach((await serve([503, { body: 'ok' }])).url)
    const { handler, heard, over } = listener()
    dispatcher.dispatch(get, { ...handler, onRequestStart: undefined })
    await over()
    expect(heard.events).toEqual(['head', 'data', 'end'])
  })

  test.for([undefined, {}])('that is %o is refused in undici’s own words', async (handler, { serve, attach }) => {
    const { dispatcher } = attach((await serve([200])).url)
    expect(() => dispatcher.dispatch(get, handler)).toThrow(undici.errors.InvalidArgumentError)
  })
})

describe.concurrent('dispatch()', () => {
  test('returns false when the dispatcher is busy, and a drain follows', async ({ serve, attach }) => {
    const { dispatcher } = attach((await serve([200])).url)
    expect(dispatcher.dispatch(get, listener().handler)).toBe(false)
    await once(dispatcher, 'drain')
  })

  test('returns true for a call that is kept back, since no drain is owed', async ({ serve, attach }) => {
    const { dispatcher } = attach((await serve([200])).url, { beforeAttempt: () => nextTurn() })
    expect(dispatcher.dispatch(get, listener().handler)).toBe(true)
  })
})

test('a success on default options makes no promise', () => {
  const controller = { abort() {}, pause() {}, resume() {} }
  const answerAtOnce = (_options, handler) => {
    handler.onConnect?.(() => {})
    handler.onHeaders?.(200, [], () => {})
    handler.onComplete?.([])
    handler.onRequestStart?.(controller)
    handler.onResponseStart?.(controller, 200, {})
    handler.onResponseEnd?.(controller, {})
    return true
  }
  const dispatcher = undiciDispatcher({ dispatch: answerAtOnce }, createPolicy())
  const { handler, heard } = listener()
  const made: string[] = []
  const hook = createHook({ init: (_id, type) => void made.push(type) }).enable()
  dispatcher.dispatch({ method: 'PUT', path: '/', headers: { token: 'A' }, body: Buffer.from('state') }, handler)
  const duringCall = made.splice(0)
  void Promise.resolve()
  hook.disable()
  expect([heard.events.at(-1), duringCall.includes('PROMISE'), made]).toEqual(['end', false, ['PROMISE']])
})
