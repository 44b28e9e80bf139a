// Three services in a chain, each making up to four attempts, over a database that is down.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import axios from 'axios'
import { createPolicy, type Policy, type PolicyOptions } from 'forbear'
import { addAxiosInterceptor } from 'forbear/axios'
import { gotHooks } from 'forbear/got'
import { middleware } from 'forbear/server'
import { undiciInterceptor } from 'forbear/undici'
import got from 'got'
import { Agent, request } from 'undici'

/** Makes a client under `policy`. Its calls reject unless the answer is a success. */
type Client = (policy: Policy) => (url: string) => Promise<unknown>

const viaAxios: Client = (policy) => {
  const instance = axios.create({ proxy: false })
  addAxiosInterceptor(instance, policy)
  return (url) => instance.get(url)
}

const viaGot: Client = (policy) => got.extend(gotHooks(policy))

const viaUndici: Client = (policy) => {
  const dispatcher = new Agent().compose(undiciInterceptor(policy))
  return async (url) => {
    const { statusCode, body } = await request(url, { dispatcher })
    await body.dump()
    if (statusCode !== 200) throw new Error(`Got status ${statusCode}`)
  }
}

async function listen(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, '127.0.0.1').unref()
  await once(server, 'listening')
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`
}

/** A service that answers each request by calling `below`. */
function startService(client: Client, below: string, options: PolicyOptions, guarded: boolean): Promise<string> {
  const call = client(createPolicy({ retry: { maxAttempts: 4 }, backoff: { baseMs: 5 }, ...options }))
  const guard = middleware({ maxMs: 60_000 })
  return listen((incoming, response) => {
    const handle = () =>
      call(below).then(
        () => response.end(),
        () => response.writeHead(502).end(),
      )
    if (guarded) guard(incoming, response, handle)
    else void handle()
  })
}

/** Sends one request to the top of a new chain, and gives the headers of each that reached the database. */
async function click(options: PolicyOptions, guarded: boolean, headers = {}) {
  const hits: Record<string, unknown>[] = []
  let url = await listen((incoming, response) => {
    hits.push(incoming.headers)
    response.writeHead(503).end()
  })
  for (const client of [viaUndici, viaGot, viaAxios]) url = await startService(client, url, options, guarded)
  const { statusCode } = await got(url, { headers, retry: { limit: 0 }, throwHttpErrors: false })
  return { statusCode, hits }
}

const unprotected = await click({ quota: false }, false)
console.log(`Plain retries: one click hit the database ${unprotected.hits.length} times`)
assert.equal(unprotected.hits.length, 64)

const guarded = await click({ propagate: true }, true, { 'x-request-timeout-ms': '8000' })
console.log(`With the middleware and a deadline of 8000 ms: ${guarded.hits.length} times`)
for (const hit of guarded.hits) {
  const leftMs = Number(hit['x-request-timeout-ms'])
  console.log(`  attempt ${Number(hit['x-retry-attempt'])}, with ${leftMs} ms left`)
  assert.ok(leftMs < 8_000)
}
assert.equal(guarded.hits.length, 4)

const late = await click({ propagate: true }, true, { 'x-request-timeout-ms': '0' })
console.log(`With no time left: ${late.hits.length} times, and the answer was ${late.statusCode}`)
assert.deepEqual(late, { statusCode: 504, hits: [] })
