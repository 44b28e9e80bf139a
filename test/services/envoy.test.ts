// Envoy starts a route's timeout once it has the whole request. The other headers count from the request's start.
import { systemClock } from '@forbear/core/internal'
import { type Middleware, middleware } from '@forbear/server'
import { describe, expect, vi } from 'vitest'
import { until } from '../conformance/harness.js'
import { frameworks, test as base } from './frameworks.js'

const MINUTE = 60_000
const ENVOY = { 'x-envoy-expected-rq-timeout-ms': 5 * MINUTE }

const test = base.extend<{ pass: (minutes: number) => void; minutesLeft: () => Promise<number> }>({
  pass: async ({ onTestFinished }, use) => {
    const now = systemClock.now.bind(systemClock)
    let passedMs = 0
    const clock = vi.spyOn(systemClock, 'now').mockImplementation(() => now() + passedMs)
    onTestFinished(() => clock.mockRestore())
    await use((minutes) => void (passedMs += minutes * MINUTE))
  },
  minutesLeft: ({ timeLeft }, use) => use(async () => Math.ceil((await timeLeft()) / MINUTE)),
})

describe.for(frameworks)('$name', (framework) => {
  test.for([
    ['Envoy’s time starts at the last byte of an upload', ENVOY, 3],
    ['another header still counts from the first', { ...ENVOY, 'grpc-timeout': '11M' }, 1],
  ] as const)('%s', async ([, headers, left], { listen, pass, minutesLeft }) => {
    let arrived = false
    const seen: number[] = []
    const notice: Middleware = (_request, _response, next) => void ((arrived = true), next())
    const handler = async () => (pass(2), seen.push(await minutesLeft()), 200)
    async function* upload() {
      yield '{'
      await until(() => arrived)
      pass(8)
      yield '}'
    }
    await (await listen(framework.create([middleware(), notice], handler))).send(headers, upload())
    expect(seen).toEqual([left])
  })

  test('with no body, it starts on arrival, though nothing has been read', async ({ listen, pass }) => {
    const queue: Middleware = (_request, _response, next) => void (pass(6), next())
    const service = await listen(framework.create([middleware(), queue, middleware()], () => 200))
    expect((await service.send(ENVOY)).status).toBe(504)
  })
})

test('a body that has arrived unread starts the time too', async ({ listen, pass }) => {
  const queue: Middleware = (request: any, _response, next) =>
    void until(() => request.complete).then(() => (pass(6), next()))
  async function* upload() {
    yield '{}'
  }
  const service = await listen(frameworks[0]!.create([middleware(), queue, middleware()], () => 200))
  expect((await service.send(ENVOY, upload())).status).toBe(504)
})
