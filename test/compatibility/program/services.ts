import assert from 'node:assert/strict'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { test } from 'node:test'
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics'
import fastify from 'fastify'
import { withOverrides } from 'forbear'
import { instrument, type InstrumentOptions, startSpanHook } from 'forbear/otel'
import { type Middleware, middleware, type MiddlewareOptions } from 'forbear/server'
import { assertHas, failWith, inVirtualTime, serve } from './scene.js'

void test('a service passes its deadline on, and marks a failure that has had its retries', async (context) => {
  const backend = await serve(context, [503])
  const options: MiddlewareOptions = { maxMs: 9_000, acceptDeadline: true }
  const handle: Middleware = middleware(options)
  const callBackend = () => withOverrides({ propagate: true, backoff: { baseMs: 0 } }, () => fetch(backend.url))
  const service = createServer((request, response) =>
    handle(request, response, async () => {
      const text = await (await callBackend()).text()
      response.writeHead(502).end(text)
    }),
  )
  await once(service.listen(0, '127.0.0.1'), 'listening')
  context.after(() => service.close().closeAllConnections())
  const url = `http://127.0.0.1:${(service.address() as AddressInfo).port}`

  const marked = await fetch(url)
  assert.deepEqual([marked.status, marked.headers.get('x-should-retry')], [502, 'false'])
  assert.deepEqual(
    backend.requests.map(({ headers }) => headers['x-retry-attempt']),
    ['1', '2', '3'],
  )
  assert.ok(Number(backend.requests[0]?.headers['x-request-timeout-ms']) < 9_000)

  const expired = { 'x-request-timeout-ms': '0', 'grpc-timeout': '1n', 'x-envoy-expected-rq-timeout-ms': '0.5' }
  for (const [name, value] of Object.entries(expired)) {
    assert.equal((await fetch(url, { headers: { [name]: value } })).status, 504, name)
  }
})

void test('the middleware is a Fastify hook', async () => {
  const app = fastify()
    .addHook('onRequest', middleware())
    .get('/', () => 'done')
  assert.equal((await app.inject({ url: '/' })).body, 'done')
  assert.equal((await app.inject({ url: '/', headers: { 'x-request-timeout-ms': '0' } })).statusCode, 504)
})

void test('metrics keep their names and attributes', async () => {
  const reader = new (class extends MetricReader {
    protected async onForceFlush() {}
    protected async onShutdown() {}
  })()
  const { policy, finish } = inVirtualTime({ idempotent: true })
  const options: InstrumentOptions = {
    name: 'shop',
    meterProvider: new MeterProvider({ readers: [reader] }),
    maxOrigins: 5,
  }
  const stop = instrument(policy, options)
  await finish(policy.execute(failWith(503), { name: 'api' }))
  const metrics = (await reader.collect()).resourceMetrics.scopeMetrics.flatMap((scope) => scope.metrics)
  stop()

  const attributesOf = (name: string) =>
    metrics.find(({ descriptor }) => descriptor.name === name)?.dataPoints[0]?.attributes
  const api = { 'forbear.policy': 'shop', 'forbear.operation': 'api' }
  assertHas(attributesOf('forbear.call.duration'), { ...api, 'forbear.stop_reason': 'attempts' })
  assertHas(attributesOf('forbear.attempt.duration'), {
    'forbear.attempt.kind': 'first',
    'forbear.attempt.result': 'transient',
  })
  assertHas(attributesOf('forbear.wait.duration'), { 'forbear.attempt.kind': 'retry' })
  assertHas(attributesOf('forbear.retries'), { 'forbear.retry.kind': 'transient' })
  for (const name of ['stops', 'quota.tokens', 'quota.capacity', 'quota.waiting', 'quota.shortage.active']) {
    assertHas(attributesOf(`forbear.${name}`), api)
  }
  assert.deepEqual(startSpanHook(), {})
})
