// A hook may take a tenant's credential from the async context, so it must never run in that of another call.
import { AsyncLocalStorage } from 'node:async_hooks'
import { once } from 'node:events'
import http2 from 'node:http2'
import { text } from 'node:stream/consumers'
import { createPolicy } from '@forbear/core'
import { gotHooks } from '@forbear/got'
import bareGot from 'got'
import { describe, expect } from 'vitest'
import { isGot16 } from './clients.js'
import { test } from './got-scene.js'
import { failure, until } from './harness.js'

const tenant = new AsyncLocalStorage<string>()
const TENANTS = ['a', 'b']
const hang = { fault: 'hang' }
const longBackoff = { backoff: { baseMs: 20_000, capMs: 20_000, jitter: 'none' } }
const beforeRequest = [({ headers }) => void (headers.authorization = tenant.getStore())]
const forEachTenant = <Result>(call: (name: string) => Promise<Result>) =>
  Promise.all(TENANTS.map((name) => tenant.run(name, call, name)))

describe.for([
  { name: 'a promise', read: (got, path, options) => got(path, options) },
  { name: 'a stream', read: (got, path, options) => text(got.stream(path, options)) },
])('when the shared timer ends an attempt of $name', ({ read }) => {
  test('its hooks keep their context', async ({ setUp }) => {
    const { got } = await setUp([hang], { retry: { maxAttempts: 2 }, timeout: { attemptMs: 50 } })
    const contexts = await forEachTenant(async () => {
      const seen: unknown[] = []
      const note = () => void seen.push(tenant.getStore())
      const hooks = { beforeRequest: [note], beforeRetry: [note], beforeError: [(error) => (note(), error)] }
      await failure(read(got, '', { hooks }))
      return seen.join('')
    })
    expect(contexts).toEqual(['aaaa', 'bbbb'])
  })
})

test('a stream gives a response that it held in its own context', async ({ setUp }) => {
  const { got, policy, events } = await setUp([503], longBackoff)
  const stream = tenant.run('a', () => got.stream('', { throwHttpErrors: false }))
  const context = new Promise((resolve) => stream.on('response', () => resolve(tenant.getStore())))
  await until(() => events.retries.length > 0)
  tenant.run('b', () => policy.setRetriesEnabled(false))
  expect(await context).toBe('a')
  await text(stream)
})

test.runIf(isGot16)('calls whose shared session breaks are retried as their own tenants', async ({ listen }) => {
  const seen: string[] = []
  const server = http2.createServer((request, response) => {
    seen.push(`${request.url} ${request.headers.authorization}`)
    if (seen.length > TENANTS.length) response.end()
  })
  const url = `http://127.0.0.1:${await listen(server)}`
  const [broken, fresh] = [http2.connect(url).on('error', () => {}), http2.connect(url)]
  await once(broken, 'connect')
  const beforeRetry = [({ options }) => void (options.h2session = fresh)]
  const got = bareGot.extend(gotHooks(createPolicy()), { hooks: { beforeRequest, beforeRetry } })
  const calls = forEachTenant((name) => got(`${url}/${name}`, { http2: true, h2session: broken }))
  await until(() => seen.length === TENANTS.length)
  tenant.run('other', () => broken.destroy(Object.assign(new Error('reset'), { code: 'ECONNRESET' })))
  await calls.finally(() => fresh.destroy())
  expect(seen.toSorted()).toEqual(['/a a', '/a a', '/b b', '/b b'])
})
