import { createPolicy } from '@forbear/core'
import { instrument } from '@forbear/otel'
import { undiciDispatcher } from '@forbear/undici'
import { trace } from '@opentelemetry/api'
import { Agent, fetch as undiciFetch } from 'undici'
import { expect } from 'vitest'
import { readText } from '../conformance/clients.js'
import { clientNamed, eachClient, test, until } from '../conformance/harness.js'
import { startMetrics } from './sdk.js'
import { useTracing } from './tracing.js'

const exporter = useTracing()

/** Runs `work` in a span of its own, and returns that span with the others of its trace, once `count` have ended. */
async function traced(count: number, work: () => Promise<unknown>) {
  const caller: any = await trace.getTracer('test').startActiveSpan('caller', async (span) => {
    await work()
    span.end()
    return span
  })
  const { traceId, spanId } = caller.spanContext()
  const others = () =>
    exporter.getFinishedSpans().filter((span) => span !== caller && span.spanContext().traceId === traceId)
  await until(() => others().length >= count)
  const spans = others()
  expect(spans.map((span) => span.parentSpanContext?.spanId)).toEqual(Array(count).fill(spanId))
  const events = caller.events.map(({ name, attributes }) => ({ name, ...attributes }))
  return { spans, events, resends: spans.map(resendsOf).toSorted((a, b) => a - b) }
}

const resendsOf = ({ attributes }): number => {
  expect(attributes['http.request.resend_count']).not.toBe(0)
  return attributes['http.request.resend_count'] ?? 0
}

eachClient(
  (kind) => {
    test('each attempt has one span under the caller, and each retry its resend count', async ({ scene }) => {
      const { request, server, policy } = await scene(kind, [503, { fault: 'reset' }, 200])
      instrument(policy)
      const { spans, resends } = await traced(3, request)
      expect(resends).toEqual([0, 1, 2])
      const inOrder = spans.toSorted((a, b) => resendsOf(a) - resendsOf(b))
      expect(inOrder.map(({ attributes }) => attributes['http.response.status_code'])).toEqual([503, undefined, 200])
      const parents = server.requests.map(({ headers }) => String(headers.traceparent).split('-')[2])
      expect(parents).toEqual(inOrder.map((span) => span.spanContext().spanId))
    })

    test('so do the attempts of a stream', async ({ scene }) => {
      const { stream, policy } = await scene(kind, [503, { body: 'ok' }])
      instrument(policy)
      const { resends } = await traced(2, async () => expect(await readText((await stream()).body)).toBe('ok'))
      expect(resends).toEqual([0, 1])
    })

    test("retries and giving up are events on the caller's span", async ({ scene }) => {
      const script = [{ status: 429, headers: { 'retry-after': '0.05' } }, 503]
      const { request, policy, events: heard } = await scene(kind, script)
      instrument(policy)
      instrument(policy)
      const { events, spans } = await traced(3, () => request({}, '/?token=secret').then(() => heard.end()))
      expect(events).toMatchObject([
        {
          name: 'forbear.retry',
          'server.address': '127.0.0.1',
          'http.request.method': 'GET',
          'http.response.status_code': 429,
          'forbear.attempt': 2,
          'forbear.retry.kind': 'throttle',
          'forbear.retry.delay': heard.retries[0].delayMs / 1000,
          'forbear.hint': 0.05,
        },
        { name: 'forbear.retry', 'forbear.attempt': 3, 'error.type': '503' },
        { name: 'forbear.stop', 'forbear.stop_reason': 'attempts', 'forbear.attempts': 3 },
      ])
      expect(JSON.stringify(events)).not.toContain('secret')
      expect(spans.flatMap(({ events }) => events).filter(({ name }) => name.startsWith('forbear'))).toEqual([])
    })

    test('concurrent calls keep their own spans and events', async ({ scene }) => {
      const script = ({ path, headers }) => (Number(headers['x-retry-attempt']) < Number(path.slice(1)) ? 503 : 200)
      const { request, policy } = await scene(kind, script, { propagate: true })
      instrument(policy)
      const counts = [3, 1, 2, 3, 2, 1]
      const calls = await Promise.all(counts.map((count) => traced(count, () => request({}, `/${count}`))))
      expect(calls.map(({ resends }) => resends)).toEqual(counts.map((count) => [0, 1, 2].slice(0, count)))
      expect(calls.map(({ events }) => events.length)).toEqual(counts.map((count) => count - 1))
    })

    test('a call made right after a retry is no resend, and a plain 404 adds no event', async ({ scene }) => {
      const { request, policy } = await scene(kind, [{ fault: 'reset' }, 200, 404])
      instrument(policy)
      const { resends, events } = await traced(3, () => request().then(() => request()))
      expect(resends).toEqual([0, 0, 1])
      expect(events).toHaveLength(1)
    })

    test('a hedge is a resend, and its result an event', async ({ scene }) => {
      const { request, policy } = await scene(kind, [{ fault: 'hang' }, 200], { hedge: { delayMs: 1_500 } })
      instrument(policy)
      const { resends, events } = await traced(2, request)
      expect(resends).toEqual([0, 1])
      expect(events).toMatchObject([{ name: 'forbear.hedge', 'forbear.hedge.result': 'won' }])
    })

    test('once removed, it leaves spans as the instrumentations make them', async ({ scene }) => {
      const { request, policy } = await scene(kind, [503, 200])
      instrument(policy)()
      expect(await traced(2, request)).toMatchObject({ resends: [0, 0], events: [] })
    })
  },
  ({ name }) => name !== 'node:http',
)

test('interceptHttp sits beneath the instrumentation, so a call has one span, which has its retries as events', async ({
  scene,
}) => {
  const { request, server, policy, events: heard } = await scene(clientNamed('node:http'), [503])
  instrument(policy)
  const { spans, events, resends } = await traced(1, () => request().then(() => heard.end()))
  expect(resends).toEqual([0])
  expect(events).toEqual([])
  expect(spans[0].events.map(({ name }) => name)).toEqual(['forbear.retry', 'forbear.retry', 'forbear.stop'])
  const parents = server.requests.map(({ headers }) => String(headers.traceparent).split('-')[2])
  expect(parents).toEqual(Array(3).fill(spans[0].spanContext().spanId))
})

test('a request that was queued behind a retry on its connection is no resend', async ({ scene }) => {
  const script = [{ fault: 'reset' }, { delayMs: 300 }, 200] as const
  const { request, server, policy } = await scene(clientNamed('undici'), script, {}, { connections: 1 })
  instrument(policy)
  const retried = request()
  await server.received(2)
  await Promise.all([retried, request({}, '/queued-1'), request({}, '/queued-2')])
  const queued = () =>
    exporter.getFinishedSpans().filter(({ attributes }) => /queued/.test(String(attributes['url.full'])))
  await until(() => queued().length === 2)
  expect(queued().map(resendsOf)).toEqual([0, 0])
})

test('the requests of a retried execute are resends', async ({ serve }) => {
  const server = await serve([503, 200])
  const policy = createPolicy()
  instrument(policy)
  async function operation() {
    const response = await fetch(server.url)
    await response.text()
    if (!response.ok) throw Object.assign(new Error('busy'), { status: response.status })
  }
  const { resends, events } = await traced(2, () => policy.execute(operation, { idempotent: true, name: 'sync' }))
  expect(resends).toEqual([0, 1])
  expect(events).toMatchObject([{ name: 'forbear.retry', 'forbear.operation': 'sync' }])
})

test('a failed write is reported as its response is delivered, and once, whatever becomes of the body', async ({
  serve,
  onTestFinished,
}) => {
  const server = await serve([{ status: 503, body: 'x'.repeat(1 << 20) }])
  const policy = createPolicy()
  const { meterProvider, read } = startMetrics()
  instrument(policy, { meterProvider })
  const agent = new Agent()
  onTestFinished(() => agent.destroy())
  const dispatcher = undiciDispatcher(agent, policy)
  const counts = async () => [...(await read('stops')), ...(await read('unknown_outcomes'))].map(({ value }) => value)
  let response!: Awaited<ReturnType<typeof undiciFetch>>
  const { events } = await traced(0, async () => {
    response = await undiciFetch(server.url, { method: 'POST', body: 'x', dispatcher })
  })
  expect(events).toMatchObject([
    { name: 'forbear.stop', 'forbear.stop_reason': 'unsafe', 'forbear.outcome_unknown': true },
  ])
  expect(await counts()).toEqual([1, 1])
  await response.text()
  expect(await read('call.duration')).toMatchObject([{ count: 1 }])
  expect(await counts()).toEqual([1, 1])
})
