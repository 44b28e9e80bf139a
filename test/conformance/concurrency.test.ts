import { setTimeout as sleep } from 'node:timers/promises'
import type { Policy } from '@forbear/core'
import type { Step } from '@forbear/testing'
import { expect } from 'vitest'
import { Dice } from '../soak/dice.js'
import { readText } from './clients.js'
import { eachClient, failure, ours, test, until } from './harness.js'

const times = <Item>(count: number, make: (index: number) => Item) => Array.from({ length: count }, (_, i) => make(i))
const slotsOf = (policy: Policy) => policy.snapshot().origins[0]?.concurrency[0]
const LARGE = 'x'.repeat(1 << 18)

eachClient((kind) => {
  test('a batch keeps to a rate and a concurrency limit at the server, after a slow spell too', async ({ scene }) => {
    const GAP_MS = 10
    const slow = { left: 5, endedAt: Infinity, ending: [] as (() => void)[] }
    const atOnce = { now: 0, most: 0 }
    const options = { concurrency: 5, rateLimit: { perSecond: 1000 / GAP_MS, maxWaitMs: false } }
    async function answer({ number }: { number: number }) {
      atOnce.most = Math.max(atOnce.most, ++atOnce.now)
      if (number > 10 && slow.left-- > 0) await new Promise<void>((resolve) => slow.ending.push(resolve))
      atOnce.now--
      return 201
    }
    const { server, request } = await scene(kind, answer, options)
    const batch = Promise.all(times(25, () => request({ method: 'POST', body: 'order' })))
    await until(() => slow.ending.length === 5)
    await sleep(20 * GAP_MS)
    expect(server.requests).toHaveLength(15)
    slow.endedAt = performance.now()
    for (const end of slow.ending) end()
    expect((await batch).map(({ status }) => status)).toEqual(times(25, () => 201))
    expect(atOnce.most).toBe(5)
    // A busy machine can only make a request later. The pacer makes up for one timer that is under 5 ms late.
    const early = server.requests
      .slice(15)
      .filter(({ arrivedAt }, index) => arrivedAt < slow.endedAt + index * GAP_MS - 5)
    expect(early).toEqual([])
  })

  test('a slot is held until the body has been read', async ({ scene }) => {
    const { server, policy, stream, request } = await scene(kind, [{ body: LARGE }, 200], { concurrency: 1 })
    const first = await stream()
    const second = request()
    await until(() => slotsOf(policy)?.waiting === 1)
    await sleep(50)
    expect(server.requests).toHaveLength(1)
    await readText(first.body)
    expect((await second).status).toBe(200)
  })

  test('a short body frees its slot although nobody reads it', async ({ scene }) => {
    const { stream, request } = await scene(kind, [{ status: 404, body: 'no such page' }, 200], { concurrency: 1 })
    await stream()
    expect((await request()).status).toBe(200)
  })

  test('a call that cannot wait is not sent, and says why', async ({ scene }) => {
    const { server, request, events } = await scene(kind, [{ fault: 'hang' }], {
      concurrency: { max: 1, maxWaitMs: 0 },
    })
    request({ forbear: { retry: false } }).catch(() => {})
    await server.received(1)
    expect(ours(await failure(request({ method: 'POST', body: 'order' }))).code).toBe('FORBEAR_CONCURRENCY_LIMITED')
    expect(await events.end()).toMatchObject({ attempts: 0, stopReason: 'concurrency-limited', outcomeUnknown: false })
    expect(server.requests).toHaveLength(1)
  })

  test('aborting a batch starts none of the calls that were waiting', async ({ scene }) => {
    const { server, request, policy, events } = await scene(kind, [{ fault: 'hang' }], { concurrency: 2 })
    const batch = new AbortController()
    const calls = times(8, () => failure(request({ method: 'POST', body: 'order', signal: batch.signal })))
    await until(() => server.requests.length === 2 && slotsOf(policy)?.waiting === 6)
    batch.abort()
    await Promise.all(calls)
    await until(() => events.ends.length === 8)
    expect(events.attempts).toHaveLength(2)
  })

  test('no abort, timeout, hedge, redirect or abandoned body loses a slot', async ({ scene }) => {
    const steps: Step[] = [
      { body: 'ok' },
      { body: 'ok', delayMs: 40 },
      { body: LARGE },
      { status: 503, body: 'busy' },
      { status: 500, body: LARGE },
      { status: 307, headers: { location: '/moved' } },
      { fault: 'reset' },
      { fault: 'hang' },
      { fault: 'stall', body: 'half of this' },
      { fault: 'stall', status: 503, body: 'half of this' },
      { fault: 'truncate', body: 'half of this' },
    ]
    const options = {
      concurrency: 4,
      hedge: { delayMs: 10 },
      timeout: { attemptMs: 100, idleMs: 100 },
      backoff: { baseMs: 2 },
      quota: false,
    }
    const { policy, request, stream } = await scene(kind, ({ number }) => new Dice(1, number).pick(steps), options)
    async function call(dice: Dice) {
      const controller = new AbortController()
      const method = dice.pick(['GET', 'GET', 'PUT'])
      const forbear = dice.percent(15) ? { timeout: { totalMs: 30 } } : undefined
      const made = { method, body: method === 'PUT' ? 'data' : undefined, signal: controller.signal, forbear }
      const reading = dice.pick(['whole', 'whole', 'abandoned', 'aborted'])
      if (reading === 'whole') return request(made)
      if (reading === 'abandoned') for await (const _ of (await stream(made)).body) return undefined
      if (reading === 'aborted') setTimeout(() => controller.abort(), dice.below(30))
      // Node 20's fetch never settles a read that is aborted after its last byte, so this one reads nothing.
      return reading === 'aborted' && stream(made)
    }
    // Fewer callers than slots at first, so that hedges can go, and then more.
    for (const [callers, turns] of [
      [2, 5],
      [8, 3],
    ]) {
      await Promise.all(
        times(callers, async (caller) => {
          for (let turn = 0; turn < turns; turn++) await call(new Dice(callers, caller, turn)).catch(() => {})
        }),
      )
    }
    await until(() => slotsOf(policy)!.inFlight === 0)
    expect(slotsOf(policy)).toMatchObject({ inFlight: 0, waiting: 0 })
  })
})
