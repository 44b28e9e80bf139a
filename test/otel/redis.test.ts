import { createRequire } from 'node:module'
import { instrument } from '@forbear/otel'
import { trace } from '@opentelemetry/api'
import { IORedisInstrumentation } from '@opentelemetry/instrumentation-ioredis'
import { describe, expect, onTestFinished, test } from 'vitest'
import { keyOf } from '../../packages/redis/src/layout.js'
import { eventually, member, useRedis } from '../../packages/redis/test/harness.js'
import { lacksRedis } from '../../packages/redis/test/redis-server.js'
import { startMetrics } from './sdk.js'
import { useTracing } from './tracing.js'

describe.skipIf(lacksRedis('the telemetry of the store'))('a store', () => {
  const redis = useRedis()
  const exporter = useTracing()

  test("sends its commands in no request's trace", async () => {
    const instrumentation = new IORedisInstrumentation({ requireParentSpan: false })
    onTestFinished(() => instrumentation.disable())
    // The instrumentation patches the class when the module is required.
    createRequire(import.meta.url)('ioredis')
    const client = await redis.connect()
    const { succeed, fail, store } = member(client)
    const traceId = await trace.getTracer('test').startActiveSpan('request', async (span) => {
      await succeed()
      await fail()
      await succeed({ name: 'batched' })
      await eventually(async () => expect(await redis.tokens('forbear:quota:v1:-:batched')).toBe(5))
      await succeed({ name: 'flushed' })
      await store.flush()
      await client.ping()
      span.end()
      return span.spanContext().traceId
    })
    const spans = exporter.getFinishedSpans()
    const inRequest = spans.filter((span) => span.spanContext().traceId === traceId).map(({ name }) => name)
    expect(inRequest).toContain('ping')
    expect(inRequest.filter((name) => name.startsWith('eval'))).toEqual([])
    expect(spans.filter(({ name }) => name === 'evalsha').length).toBeGreaterThanOrEqual(4)
  })

  test('counts as unavailable while any partition of the origin is local', async () => {
    const { policy, succeed, store, availability } = member(await redis.connect())
    const { meterProvider, read } = startMetrics()
    const gauge = async () => (await read('quota.store.available')).map(({ value }) => value)
    const use = async (partition: string) => (await succeed({ partition: () => partition }), store.flush())
    const keys = ['a', 'b'].map((partition) => keyOf('forbear', 'api', partition))
    for (const key of keys) await redis.admin.set(key, 'not a hash')
    await use('a')
    instrument(policy, { meterProvider })
    await use('b')
    await redis.admin.del(keys[0]!)
    await eventually(async () => (await use('a'), expect(availability).toEqual([false, false, true])))
    expect(await gauge()).toEqual([0])
    await redis.admin.del(keys)
    await eventually(async () => (await use('b'), expect(await gauge()).toEqual([1])))
  })
})
