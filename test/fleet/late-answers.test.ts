// The core's quota against a store that answers late and out of order, in virtual time.

import { createPolicy, outcomeOf } from '@forbear/core'
import type { Bucket, BucketStore } from '@forbear/core/internal'
import { createVirtualClock } from '@forbear/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const CAPACITY = 4

function setUp(seed: number, quota: object, leases = true) {
  const clock = createVirtualClock({ seed })
  const ledger = { tokens: CAPACITY, asked: 0 }
  const later = async (answer: () => boolean) => {
    ledger.asked++
    await clock.sleep(25 * clock.random())
    const result = answer()
    await clock.sleep(25 * clock.random())
    return result
  }
  const bucket: Bucket = {
    level: () => ledger.tokens,
    deposit: (tokens) => void (ledger.tokens += tokens),
    take: (cost) =>
      later(() => {
        if (ledger.tokens < cost) return false
        ledger.tokens -= cost
        return true
      }),
    leaseProbe: () => later(() => leases),
    readyAt: (_, now) => now + 80,
  }
  const store: BucketStore = { kind: 'forbear.store', open: () => bucket }
  const policy = createPolicy({ clock, quota: { capacity: CAPACITY, ...quota, store } })
  const retriesAt: number[] = []
  const call = (failures: number, options = {}) =>
    policy
      .execute(
        ({ attempt }) => {
          if (attempt > 1) retriesAt.push(clock.now())
          if (attempt <= failures) throw Object.assign(new Error('Unavailable'), { status: 503 })
        },
        { idempotent: true, ...options },
      )
      .then(
        () => 'success',
        (error) => outcomeOf(error)?.stopReason ?? 'aborted',
      )
  return { clock, policy, ledger, retriesAt, call }
}

const aCall = fc.record({
  atMs: fc.nat(600),
  failures: fc.nat(3),
  abortAfterMs: fc.option(fc.nat(300)),
  maxElapsedMs: fc.integer({ min: 1, max: 2_000 }),
})

test('whenever calls start, abort or run out of time, all end and every token is accounted for', async () => {
  const property = fc.asyncProperty(fc.nat(), fc.array(aCall, { maxLength: 25, size: 'max' }), async (seed, calls) => {
    const { clock, policy, ledger, retriesAt, call } = setUp(seed, { perSuccess: 0.5, refund: false }, false)
    const results: string[] = []
    for (const { atMs, failures, abortAfterMs, maxElapsedMs } of calls) {
      const controller = new AbortController()
      if (abortAfterMs !== null) void clock.sleep(atMs + abortAfterMs).then(() => controller.abort())
      void clock
        .sleep(atMs)
        .then(async () => results.push(await call(failures, { signal: controller.signal, retry: { maxElapsedMs } })))
    }
    await clock.runAll()
    expect(results).toHaveLength(calls.length)
    expect(policy.snapshot().waiting).toBe(0)
    const successes = results.filter((result) => result === 'success').length
    expect(ledger.tokens).toBe(CAPACITY + 0.5 * successes - retriesAt.length)
  })
  await fc.assert(property, { seed: 1, numRuns: 60 })
})

test('a burst that fails once gets through by handing tokens on', async () => {
  const { clock, call } = setUp(1, {})
  const results = Promise.all(Array.from({ length: 200 }, () => call(1)))
  await clock.runAll()
  expect(new Set(await results)).toEqual(new Set(['success']))
})

test('a long queue polls as one, and its probes are at least 500 ms apart', async () => {
  const { clock, ledger, retriesAt, call } = setUp(1, {})
  ledger.tokens = 0
  const results = Promise.all(Array.from({ length: 100 }, () => call(Infinity)))
  await clock.runAll()
  expect(new Set(await results)).toEqual(new Set(['quota']))
  expect(retriesAt.length).toBeGreaterThanOrEqual(4)
  for (const [index, at] of retriesAt.entries()) expect(at - (retriesAt[index - 1] ?? 0)).toBeGreaterThanOrEqual(500)
  expect(ledger.asked).toBeLessThan(100 + 3_000 / 80 + 2 * retriesAt.length)
})

test('turning retries off ends those that are waiting for the store, and returns their tokens', async () => {
  const { clock, policy, ledger, retriesAt, call } = setUp(1, {})
  const results = Promise.all([1, 2, 3].map(() => call(1, { backoff: { baseMs: 0 } })))
  await clock.advance(0)
  expect(ledger.asked).toBe(3)
  policy.setRetriesEnabled(false)
  expect(await results).toEqual(['disabled', 'disabled', 'disabled'])
  await clock.runAll()
  expect({ tokens: ledger.tokens, retriesAt }).toEqual({ tokens: CAPACITY, retriesAt: [] })
})
