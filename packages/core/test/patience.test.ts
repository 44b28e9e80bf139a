// A retry after a 504 costs 4 and is never the probe. So under a capacity of 1 it goes only if a rule here lets it.

import { describe, expect, test } from 'vitest'
import type { PolicyOptions } from '../src/index.js'
import { HANG, type Step, steady, times, world } from './world.js'

function short(quota: object = {}, options: PolicyOptions = {}) {
  const scene = world({
    ...steady,
    random: () => 0,
    retry: { maxAttempts: 2 },
    quota: { capacity: 1, perSecond: 0, ...quota },
    ...options,
  })
  /** Other calls, the first of them `gapMs` from now. */
  const others = (count: number, gapMs: number, step: Step = 200) =>
    times(count, (index) => scene.after((index + 1) * gapMs, () => scene.call([step])))
  return { ...scene, others }
}

describe('patience', () => {
  test("is each call's own, until 6 s into the shortage", async () => {
    const { traffic } = short()
    const calls = await traffic(5, 2_000, [504])
    expect(calls.map(({ endedAt }) => endedAt)).toEqual([3_050, 5_050, 6_050, 6_050, 8_000])
  })

  test('covers a hold and the queue together', async () => {
    const { run } = short({ capacity: 4 }, { retry: { maxAttempts: 3 } })
    expect(await run([504])).toMatchObject({ attempts: 2, stopReason: 'quota', endedAt: 150 + 3_000 })
  })

  test("covers all of a call's retries together", async () => {
    const { run } = short({ capacity: 4, perSecond: 2 }, { retry: { maxAttempts: 9 } })
    // 1.9 s of it goes on the third attempt, and the fourth would take 1.8 s more.
    expect(await run([504])).toMatchObject({ sentAt: [0, 50, 2_050], stopReason: 'quota', endedAt: 3_350 })
  })
})

describe('a waiter whose patience is over', () => {
  // The lowered income keeps the ramp from freeing the waiter.
  const unramped = { perSuccess: 0.1 }

  test('stays while the origin is well and keeps answering', async () => {
    const { run, others } = short(unramped)
    others(40, 200)
    expect(await run([504])).toMatchObject({ stopReason: 'quota', endedAt: 8_550 })
  })

  test('stays for 3 s after the last success, if an attempt is in flight', async () => {
    const { run, call, others } = short(unramped)
    others(1, 2_000)
    call([{ afterMs: 9_000 }])
    expect((await run([504])).endedAt).toBe(5_050)
  })

  test('leaves if most attempts fail', async () => {
    const { run, others } = short(unramped)
    others(40, 200)
    others(80, 100, 504)
    expect((await run([504])).endedAt).toBe(3_050)
  })

  test('stays no longer than its own time limits', async () => {
    const { run, others } = short(unramped, { retry: { maxElapsedMs: 4_200 } })
    others(40, 200)
    expect((await run([504])).endedAt).toBe(4_200)
  })

  test('leaves on time if maxWaitMs was set, even to the default', async () => {
    const { run, others } = short({ ...unramped, maxWaitMs: 3_000 })
    others(40, 200)
    expect((await run([504])).endedAt).toBe(3_050)
  })

  test.each<[string, Step[], object, number]>([
    ['stays 3 s more if the failures have stopped and an answer may be on its way', [503, HANG], {}, 6_050],
    ['does not if its own failure was a timeout', [504, HANG], {}, 3_050],
    ['does not if the failures go on', [503, { status: 503, afterMs: 700 }], {}, 3_050],
    ['does not if maxWaitMs was set', [503, HANG], { maxWaitMs: 3_000 }, 3_050],
  ])('%s', async (_, steps, quota, endedAt) => {
    const { call, traffic } = short(quota)
    call([{ afterMs: 9_000 }])
    expect((await traffic(30, 0, steps)).at(-1)).toMatchObject({ sentAt: [0], endedAt })
  })
})

describe('the ramp', () => {
  const retriedAt = (calls: { sentAt: number[] }[]) => calls.map(({ sentAt }) => sentAt[1])

  test('frees the oldest waiter for every second first attempt that succeeds', async () => {
    const { traffic, others } = short()
    others(6, 100)
    expect(retriedAt(await traffic(3, 0, [504, 200]))).toEqual([200, 400, 600])
  })

  test('refunds nothing for a retry that it freed', async () => {
    const { run, others, origin } = short({ capacity: 3 })
    for (let drained = 0; drained < 3; drained++) await run([503, { status: 503 }]).then(() => run([200]))
    const { tokens } = origin().quota!
    others(4, 100)
    expect((await run([504, 200])).status).toBe(200)
    expect(origin().quota!.tokens).toBeCloseTo(tokens + 5 * 0.2)
  })

  test('waits until the origin is well', async () => {
    const { traffic, others } = short()
    others(8, 100)
    // Ten failures take health to 0.26, and it takes five successes to pass 0.6.
    expect(retriedAt(await traffic(10, 0, [504, HANG])).slice(0, 3)).toEqual([600, 800, undefined])
  })

  test.each([{ perSuccess: 0.1 }, { maxWaitMs: 0 }])('is off under %j', async (quota) => {
    const { run, others } = short(quota)
    others(6, 100)
    expect((await run([504, 200])).attempts).toBe(1)
  })
})

describe('the brake', () => {
  /** When three retries go, under a bucket of one token that refills in 100 ms, after answers have come to take `latencyMs`. */
  async function retriesAfter(latencyMs: number) {
    const { traffic, clock } = short({ perSecond: 10 })
    await traffic(32, 0, [{ afterMs: 10 }])
    await traffic(8, 0, [{ afterMs: latencyMs }])
    const start = clock.now()
    return (await traffic(3, 0, [503, HANG])).map(({ sentAt }) => Math.round(sentAt[1]! - start))
  }

  test('lets only probes go while answers are on their way to the time limit', async () => {
    expect(await retriesAfter(5_000)).toEqual([50, 550, 1_050])
  })

  test('is not applied for a rise that is small beside the limit', async () => {
    expect(await retriesAfter(1_000)).toEqual([50, 150, 250])
  })
})
