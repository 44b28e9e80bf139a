import { mkdtempSync, rmSync } from 'node:fs'
import http from 'node:http'
import https from 'node:https'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { TLSSocket } from 'node:tls'
import { createPolicy } from '@forbear/core'
import type { FaultyServer, ReceivedRequest } from '@forbear/testing'
import { undiciDispatcher, undiciInterceptor } from '@forbear/undici'
import { HttpProxyAgent } from 'http-proxy-agent'
import * as undici from 'undici'
import { describe, expect, vi } from 'vitest'
import { followsRedirects, readText, undiciMajor } from './clients.js'
import { causes, clientNamed, eachClient, failure, keysAt, LIMIT_MS, scriptedLookup, watch } from './harness.js'
import { makeCertificate } from './transport/certificate.js'
import { test } from './transport/listeners.js'

const tls = makeCertificate()
const trusting = { ca: tls.cert, lookup: scriptedLookup('ok') }
const post = { method: 'POST', body: 'charge' }

function failingOver(from: string | string[], to: string, options: object = {}, failover: object = {}) {
  const routes = [from].flat().map((origin) => ({ match: { origin }, failover: { origins: [to], ...failover } }))
  return createPolicy({ backoff: { baseMs: 1 }, ...options, routes })
}
const hostOf = ({ url }: FaultyServer) => new URL(url).host
const seen = ({ method, path, headers, body }: ReceivedRequest) => ({ method, path, headers, body: String(body) })

eachClient((kind) => {
  test.for(['ordered', 'balanced'])('%s: only the origin and Host change', async (strategy, { serve, connect }) => {
    const [first, second] = [await serve([503]), await serve([{ body: 'second' }])]
    // With equal luck, a tie goes to the call's own origin.
    const policy = failingOver(first.url, second.url, { random: () => 0.5 }, { strategy })
    const { attempts } = watch(policy)
    const client = connect(kind, policy)
    const call = { method: 'PUT', body: 'data', headers: { authorization: 'Bearer t', cookie: 'a=1', 'x-own': '1' } }
    // The second call goes there at once.
    for (const _ of [1, 2]) expect((await client.request(`${first.url}/a%2Fb/?q=1&r=%20`, call)).body).toBe('second')
    const original = seen(first.requests[0])
    const moved = { ...original, headers: { ...original.headers, host: hostOf(second) } }
    expect(second.requests.map(seen)).toEqual([moved, moved])
    expect(attempts.map(({ origin }) => origin)).toEqual([first.url, second.url, second.url])
  })

  test('a Host that the caller set stays with the caller’s origin', async ({ serve, connect }) => {
    const [first, second] = [await serve([503]), await serve([200])]
    await connect(kind, failingOver(first.url, second.url)).request(first.url, { headers: { host: 'own.test' } })
    expect(second.requests[0].headers.host).toBe(hostOf(second))
  })

  test('a write that was refused a connection moves, and one that arrived does not', async ({
    serve,
    connect,
    refusing,
  }) => {
    const [first, second] = [await serve([{ fault: 'reset' }]), await serve([201])]
    const client = connect(kind, failingOver([refusing, first.url], second.url))
    expect((await client.request(refusing, post)).status).toBe(201)
    await failure(client.request(first.url, post))
    expect(second.requests.map(({ body }) => String(body))).toEqual(['charge'])
  })

  test.for([false, true])('a keyed write follows sharedKeys: %s', async (sharedKeys, { serve, connect }) => {
    const [first, second] = [await serve([503, 201]), await serve([201])]
    await connect(kind, failingOver(first.url, second.url, { idempotencyKey: true }, { sharedKeys })).request(
      first.url,
      post,
    )
    const [key] = keysAt(first)
    expect([keysAt(first), keysAt(second)]).toEqual(sharedKeys ? [[key], [key]] : [[key, key], []])
  })

  test('a hedge goes to the other origin, and a later retry comes back', async ({ serve, connect }) => {
    const [first, second] = [await serve([{ fault: 'hang' }]), await serve([{ body: 'hedge' }])]
    expect(
      (await connect(kind, failingOver(first.url, second.url, { hedge: { delayMs: 10 } })).request(first.url)).body,
    ).toBe('hedge')
    const [own, other] = [await serve([503, { body: 'back' }]), await serve([503])]
    expect((await connect(kind, failingOver(own.url, other.url)).request(own.url)).body).toBe('back')
    expect(own.requests.map(({ headers }) => headers.host)).toEqual([hostOf(own), hostOf(own)])
  })

  test('a download is resumed at the origin where it began, within one slot', async ({ serve, connect }) => {
    const headers = { etag: '"1"', 'accept-ranges': 'bytes' }
    const rest = { status: 206, headers: { ...headers, 'content-range': 'bytes 5-9/10' }, body: '56789' }
    const [first, second] = [await serve([503]), await serve([{ fault: 'stall', headers, body: '0123456789' }, rest])]
    const options = { concurrency: 1, retry: { resume: true }, timeout: { idleMs: LIMIT_MS } }
    const { body } = await connect(kind, failingOver(first.url, second.url, options)).stream(first.url)
    expect(await readText(body)).toBe('0123456789')
    expect([first.requests.length, second.requests[1].headers.host]).toEqual([1, hostOf(second)])
  })

  test.for(['http', 'https'])(
    'from %s, the TLS name is that of the origin used',
    async (scheme, { serve, listen, connect }) => {
      const first = await serve([503], scheme === 'https' ? { tls } : {})
      const echo = https.createServer(tls, ({ socket, headers }, response) =>
        response.end(`${(socket as TLSSocket).servername} ${headers.host}`),
      )
      const host = `service.test:${await listen(echo)}`
      // node:http has the caller's agent for one scheme only, and uses the global one in place of a plain one.
      const usesGlobal = kind.name === 'node:http' && scheme === 'http'
      const global = usesGlobal ? https.globalAgent.options : {}
      Object.assign(global, trusting)
      try {
        const client = connect(kind, failingOver(first.url, `https://${host}`), usesGlobal ? {} : trusting)
        expect((await client.request(first.url)).body).toBe(`service.test ${host}`)
      } finally {
        for (const name of Object.keys(trusting)) delete global[name]
      }
    },
  )

  test('a fallback that has only the first origin’s certificate is sent nothing', async ({ serve, connect }) => {
    const [first, second] = [await serve([503], { tls }), await serve([200], { tls })]
    const url = first.url.replace('127.0.0.1', 'service.test')
    const client = connect(kind, failingOver(url, second.url.replace('127.0.0.1', 'other.test')), trusting)
    const error = await failure(client.request(url, { headers: { host: 'service.test' } }))
    expect(causes(error).map(({ code }) => code)).toContain('ERR_TLS_CERT_ALTNAME_INVALID')
    expect([first.requests.length, second.requests.length]).toEqual([1, 0])
  })
})

eachClient((kind) => {
  const signed = { beforeAttempt: ({ headers }: any) => void (headers['x-signature'] = 'secret') }
  const redirect = (location: string) => ({ status: 307, headers: { location } })

  test('a fallback’s redirect to a path stays there, with our headers', async ({ serve, connect }) => {
    const [first, second] = [await serve([503]), await serve([redirect('/moved'), 200])]
    await connect(kind, failingOver(first.url, second.url, signed)).request(first.url, {
      headers: { authorization: 'Bearer t' },
    })
    expect(second.requests[1]).toMatchObject({
      path: '/moved',
      headers: { 'x-signature': 'secret', authorization: 'Bearer t' },
    })
  })

  test('a fallback’s redirect to a third origin takes neither our headers nor the credentials', async ({
    serve,
    connect,
  }) => {
    const [first, third] = [await serve([503]), await serve([200])]
    const second = await serve([redirect(third.url)])
    const routes = [{ match: { origin: first.url }, failover: { origins: [second.url] }, ...signed }]
    await connect(kind, createPolicy({ routes })).request(first.url, { headers: { authorization: 'Bearer t' } })
    const { host, authorization, 'x-signature': signature } = third.requests[0].headers
    expect([host, authorization, signature]).toEqual([hostOf(third), undefined, undefined])
  })

  // Under a dispatcher, each hop of a fetch is a call of its own, which chooses its origin anew.
  test.skipIf(kind.name === 'fetch')('a fallback may redirect to the first origin', async ({ serve, connect }) => {
    const first = await serve([503, { body: 'primary' }])
    const second = await serve([redirect(`${first.url}/primary`)])
    expect((await connect(kind, failingOver(first.url, second.url)).request(first.url)).body).toBe('primary')
  })
}, followsRedirects)

describe('a client that cannot go elsewhere keeps to its origin, and warns once', () => {
  const bound = test.extend<{ stays: (origin: string, send: (policy: any) => Promise<unknown>) => Promise<void> }>({
    stays: async ({ serve }, use) => {
      const emitted = vi.spyOn(process, 'emitWarning').mockImplementation(() => {})
      await use(async (origin, send) => {
        const fallback = await serve([200])
        const policy = failingOver(origin, fallback.url)
        const { attempts, ends } = watch(policy)
        await send(policy)
        expect([fallback.connections, ...attempts.map(({ origin }) => origin)]).toEqual([
          0,
          ends[0].origin,
          ends[0].origin,
        ])
        const warnings = emitted.mock.calls.filter(([, options]: any[]) => options?.code === 'FORBEAR_FAILOVER')
        expect(warnings.map(([message]) => message)).toEqual([expect.stringContaining('bound to one origin')])
      })
      emitted.mockRestore()
    },
  })

  bound.for(['Pool', 'Client', 'BalancedPool'] as const)(
    'an undici %s',
    async (name, { serve, stays, onTestFinished }) => {
      const { url } = await serve([503, 200])
      const dispatcher = new undici[name](url)
      onTestFinished(() => dispatcher.destroy())
      await stays(url, async (policy) =>
        (await undici.request(url, { dispatcher: undiciDispatcher(dispatcher, policy) })).body.text(),
      )
    },
  )

  bound.runIf(undiciMajor >= 8)('an undici Pool beneath an interceptor', async ({ serve, stays, onTestFinished }) => {
    const { url } = await serve([503, 200])
    const pool = new undici.Pool(url)
    onTestFinished(() => pool.destroy())
    await stays(url, async (policy) =>
      (await undici.request(url, { dispatcher: pool.compose(undiciInterceptor(policy)) })).body.text(),
    )
  })
})

test.for(['got', 'axios http', 'node:http'] as const)(
  'through %s, a call to a Unix socket does not move with the host that it names',
  async (name, { serve, listen, connect, onTestFinished }) => {
    const folder = mkdtempSync(join(tmpdir(), 'forbear-'))
    onTestFinished(() => rmSync(folder, { recursive: true }))
    const socketPath = join(folder, 'socket')
    const statuses = [503, 200]
    await listen(
      http.createServer((_, response) => response.writeHead(statuses.shift()!).end()),
      socketPath,
    )
    const [url, native] =
      name === 'got'
        ? [`http://unix:${socketPath}:/`, { enableUnixSockets: true }]
        : ['http://localhost/', { socketPath }]
    const fallback = await serve([201])
    const client = connect(clientNamed(name), failingOver(new URL(url).origin, fallback.url))
    expect([(await client.request(url, { native })).status, fallback.connections]).toEqual([200, 0])
  },
)

describe.concurrent('a base URL, parameters and credentials in the URL move with the call', () => {
  test.for(['got', 'axios http', 'axios fetch'] as const)('through %s', async (name, { serve, connect }) => {
    const [first, second] = [await serve([503]), await serve([200])]
    const base = `${first.url.replace('//', name === 'axios fetch' ? '//' : '//user:p%24ss@')}/v1/`
    const native =
      name === 'got' ? { prefixUrl: base, searchParams: { q: 'a b' } } : { baseURL: base, params: { q: 'a b' } }
    await connect(clientNamed(name), failingOver(first.url, second.url)).request('items', { native })
    const original = seen(first.requests[0])
    expect(original.path).toBe('/v1/items?q=a+b')
    expect(second.requests.map(seen)).toEqual([{ ...original, headers: { ...original.headers, host: hostOf(second) } }])
  })
})

describe.for([
  ['got', (agent: object) => ({ agent, https: { certificateAuthority: tls.cert } })],
  ['axios http', (agents: any) => ({ httpAgent: agents.http, httpsAgent: agents.https })],
] as const)('%s, from http to https', ([name, optionsFor]) => {
  test.for([
    ['stays with a proxy agent that serves only http', true, false, [3, 0]],
    ['moves if it has an agent for https too', true, true, [1, 1]],
    ['moves if its only agent is a plain one', false, false, [1, 1]],
  ] as const)('a call %s', async ([, proxied, hasBoth, expected], { serve, connect, onTestFinished }) => {
    const [first, fallback] = [await serve([503]), await serve([200], { tls })]
    const warning = vi.spyOn(process, 'emitWarning').mockImplementation(() => {})
    const global = https.globalAgent
    https.globalAgent = new https.Agent(trusting)
    onTestFinished(() => {
      warning.mockRestore()
      https.globalAgent = global
    })
    const agents = {
      http: proxied ? new HttpProxyAgent(first.url) : new http.Agent(),
      https: hasBoth ? new https.Agent(trusting) : undefined,
    }
    const { instance } = connect(clientNamed(name), failingOver(first.url, fallback.url))
    if (name === 'axios http') delete instance.defaults.httpsAgent
    await instance.get(first.url, optionsFor(agents)).catch(() => {})
    expect([first.requests.length, fallback.requests.length]).toEqual(expected)
    const warned = warning.mock.calls.some(([message]) => String(message).includes('serves only http'))
    expect(warned).toBe(fallback.connections === 0)
  })
})
