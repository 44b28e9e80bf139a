import http from 'node:http'
import http2 from 'node:http2'
import { Readable } from 'node:stream'
import { createPolicy } from '@forbear/core'
import { middleware } from '@forbear/server'
import { describe, expect } from 'vitest'
import { clientNamed, eachClient, until } from '../conformance/harness.js'
import { frameworkNamed, frameworks, type Handler, test } from './frameworks.js'

const MARK = 'x-should-retry'
const quick = { backoff: { baseMs: 0 } }
const reset = () => Promise.reject(Object.assign(new Error('reset'), { code: 'ECONNRESET' }))
/** A call that fails after being retried. */
const exhaust = () => createPolicy(quick).execute(reset, { idempotent: true })

eachClient((kind) => {
  const marked = { status: 503, headers: { [MARK]: 'false' } }
  const noTokens = { quota: { capacity: 0.5, maxWaitMs: 0 } }

  test.for([
    ['is marked', 'failed after being retried', [503], {}, 'GET', 3],
    ['is marked', 'lost its connection on every attempt', [{ fault: 'reset' }], {}, 'GET', 3],
    ['is marked', 'was refused a retry by the quota', [503], noTokens, 'GET', 1],
    ['is marked', 'came back with the mark', [marked], {}, 'GET', 1],
    ['is marked', 'came back with the mark on a write', [marked], {}, 'POST', 1],
    ['is not marked', 'succeeded on a retry', [503, 200], {}, 'GET', 2],
    ['is not marked', 'failed for good at once', [404], {}, 'GET', 1],
    ['is not marked', 'was a write that could not be retried', [503], {}, 'POST', 1],
    ['is not marked', 'had retries turned off', [503], { retry: false }, 'GET', 1],
  ] as const)('a 5xx %s when a call %s', async ([verdict, , script, options, method, attempts], { scene, listen }) => {
    const { server, request } = await scene(kind, script, { ...quick, ...options })
    const handler = () => request({ method }).then(() => 502)
    const service = await listen(frameworkNamed('node:http').create([middleware()], handler))
    expect((await service.send()).headers[MARK]).toBe(verdict === 'is marked' ? 'false' : undefined)
    expect(server.requests).toHaveLength(attempts)
  })

  test('a 5xx is marked when the breaker refused a call', async ({ scene, listen }) => {
    const options = { retry: false, breaker: { minAttempts: 1, openMs: 60_000 } }
    const { server, request } = await scene(kind, [503], options)
    await request()
    const service = await listen(frameworkNamed('node:http').create([middleware()], () => request().then(() => 200)))
    expect(await service.send()).toMatchObject({ status: 500, headers: { [MARK]: 'false' } })
    expect(server.requests).toHaveLength(1)
  })
})

describe.concurrent.for(frameworks)('$name', (framework) => {
  /** Spends its retries if asked to, and answers with the status asked for. */
  const obedient: Handler = async ({ headers }) => {
    if (headers.spend) await exhaust().catch(() => {})
    return Number(headers.status)
  }

  test('only a 5xx is marked, and never the connection’s next request', async ({ listen }) => {
    const service = await listen(framework.create([middleware()], obedient))
    const marks: unknown[] = []
    for (const status of [200, 404, 429, 500, 503]) marks.push((await service.send({ spend: 1, status })).headers[MARK])
    marks.push((await service.send({ status: 503 })).headers[MARK])
    expect(marks).toEqual([undefined, undefined, undefined, 'false', 'false', undefined])
    expect(service.connections).toBe(1)
  })

  test('the framework’s own answer to a thrown error is marked, even when mounted twice', async ({ listen }) => {
    const service = await listen(framework.create([middleware(), middleware()], exhaust))
    expect(await service.send()).toMatchObject({ status: 500, headers: { [MARK]: 'false' } })
  })

  test('one request’s failure does not mark another that is in flight', async ({ listen }) => {
    let arrived = false
    let released = false
    const handler: Handler = async (incoming) => {
      arrived = true
      if (!incoming.headers.spend) await until(() => released)
      return obedient(incoming)
    }
    const service = await listen(framework.create([middleware()], handler))
    const innocent = service.send({ status: 500 })
    await until(() => arrived)
    expect((await service.send({ spend: 1, status: 500 })).headers[MARK]).toBe('false')
    released = true
    expect((await innocent).headers[MARK]).toBeUndefined()
  })
})

const cookies = ['a=1', 'b=2']
const implicitly = (send) => (response) => {
  response.statusCode = 503
  response.setHeader('set-cookie', cookies)
  send(response)
}

/** Each sends a 503 with two cookies. The lists and objects are frozen, as a handler may share them between requests. */
const heads: Record<string, (response: any) => void> = {
  'end()': implicitly((response) => response.end()),
  'write()': implicitly((response) => (response.write('a'), response.end())),
  'flushHeaders()': implicitly((response) => (response.flushHeaders(), response.end())),
  'a pipe': implicitly((response) => Readable.from(['a']).pipe(response)),
  'writeHead(status)': implicitly((response) => response.writeHead(503).end()),
  'writeHead with an empty object': implicitly((response) => response.writeHead(503, {}).end()),
  'writeHead with an empty list': implicitly((response) => response.writeHead(503, []).end()),
  'a contrary header set earlier': implicitly((response) => {
    response.setHeader(MARK, 'true')
    response.writeHead(503, { etag: '"1"' }).end()
  }),
  ...Object.fromEntries(
    Object.entries({
      'an object': { 'Set-Cookie': cookies },
      'a flat list': ['Set-Cookie', 'a=1', 'Set-Cookie', 'b=2'],
      'a list of pairs': cookies.map((cookie) => ['Set-Cookie', cookie]),
      'a contrary object': { 'X-Should-Retry': 'true', 'Set-Cookie': cookies },
      'a contrary flat list': ['Set-Cookie', 'a=1', 'X-Should-Retry', 'true', 'Set-Cookie', 'b=2'],
      'a contrary list of pairs': [['X-Should-Retry', 'true'], ...cookies.map((cookie) => ['Set-Cookie', cookie])],
    }).flatMap(([shape, headers]) => [
      [`writeHead with ${shape}`, (response) => response.writeHead(503, Object.freeze(headers)).end()],
      [`writeHead with a reason and ${shape}`, (response) => response.writeHead(503, 'Busy', headers).end()],
    ]),
  ),
}

describe.concurrent.for([
  ['HTTP/1.1', http.createServer],
  ['HTTP/2', http2.createServer],
] as [string, any][])('over %s', ([version, createServer]) => {
  // HTTP/2 has no reason phrase, and Node warns of one.
  const ways = Object.keys(heads).filter((way) => version !== 'HTTP/2' || !way.includes('reason'))
  const spendThen = (send) =>
    createServer((request, response) => middleware()(request, response, () => exhaust().catch(() => send(response))))

  test.for(ways)('a head sent by %s is marked, and keeps its headers', async (way, { listen }) => {
    const service = await listen(spendThen(heads[way]))
    expect(await service.send()).toMatchObject({ status: 503, headers: { [MARK]: 'false', 'set-cookie': cookies } })
  })

  test('a second head is refused in Node’s own words', async ({ listen }) => {
    let error: any
    const twice = (response) => {
      response.writeHead(503)
      try {
        response.writeHead(503)
      } catch (thrown) {
        error = thrown
      }
      response.end()
    }
    await (await listen(spendThen(twice))).send()
    expect(error.code).toMatch(/^ERR_HTTP2?_HEADERS_SENT$/)
    expect(error.message).not.toMatch(/Cannot set/)
  })
})

test('a handler’s own advice stands when no call has failed', async ({ listen }) => {
  const answer = (response) => response.writeHead(503, 'Busy', { [MARK]: 'true' }).end()
  const service = await listen(http.createServer((req, res) => middleware()(req, res, () => answer(res))))
  expect((await service.send()).headers[MARK]).toBe('true')
})

test('a caller passes a marked failure up without retrying', async ({ listen, connect }) => {
  let handled = 0
  const service = await listen(frameworkNamed('Express').create([middleware()], () => (handled++, exhaust())))
  const { status } = await connect(clientNamed('fetch'), createPolicy(quick)).request(service.url)
  expect([status, handled]).toEqual([500, 1])
})
