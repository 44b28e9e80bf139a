import { expect, test } from 'vitest'
import { Health } from '../src/features/quota/health.js'
import { times } from './world.js'

const LIMIT_MS = 1_000

function answering(count: number, latencyMs: number, health = new Health(), retriesQueued = false) {
  times(count, () => health.succeeded(0, latencyMs, retriesQueued, 0))
  return health
}

test('an origin starts well, is unwell after four failures, and is well again after a success', () => {
  const health = new Health()
  const wellAfterEach = times(4, () => (health.failed(0, 1, false, 0), health.isWell(LIMIT_MS)))
  expect(wellAfterEach).toEqual([true, true, true, false])
  expect(answering(1, 10, health).isWell(LIMIT_MS)).toBe(true)
})

test('the newest success goes by when it was sent, in whatever order the answers come', () => {
  const health = new Health()
  health.succeeded(200, 10, false, 210)
  health.succeeded(100, 500, false, 600)
  expect([199, 200].map((sentAt) => health.hasSucceededSince(sentAt))).toEqual([true, false])
})

test('trouble dates from its first failure, and ends with a success or 10 s without a failure', () => {
  const health = new Health()
  const failAt = (now: number, attempt: number) => {
    health.failed(now, attempt, false, now)
    return [health.troubleSince, health.failedSecondAttempts]
  }
  expect([failAt(5, 1), failAt(6, 2), failAt(10_006, 3), failAt(20_007, 1), failAt(20_008, 2)]).toEqual([
    [5, 0],
    [5, 1],
    [5, 1],
    [20_007, 0],
    [20_007, 1],
  ])
  health.succeeded(20_009, 1, false, 20_010)
  expect(failAt(20_011, 1)).toEqual([20_011, 0])
})

test('a timeout is ignored if a later attempt has already succeeded, and other failures are not', () => {
  const health = new Health()
  health.succeeded(200, 10, false, 210)
  health.failed(100, 1, true, 1_100)
  expect(health.failedAt).toBe(-Infinity)
  health.failed(100, 1, false, 1_200)
  expect(health.failedAt).toBe(1_200)
})

test('an origin is slow once latency has covered 15% of the way to the limit', () => {
  const slowAt = (latencyMs: number) => answering(200, latencyMs, answering(32, 100), true).isSlow(LIMIT_MS)
  expect([slowAt(230), slowAt(240)]).toEqual([false, true])
})

test('a slow origin is not well, and one with no limit is never slow', () => {
  const health = answering(8, 900, answering(32, 10))
  expect([health.isWell(LIMIT_MS), health.isWell(Infinity)]).toEqual([false, true])
})

test('a latency that lasts becomes the usual one, unless retries are queued', () => {
  const slow = (retriesQueued: boolean) => answering(200, 900, answering(32, 10), retriesQueued).isSlow(LIMIT_MS)
  expect([slow(false), slow(true)]).toEqual([false, true])
})

test('an origin that has always taken long is not slow, from its first answer on', () => {
  const health = new Health()
  expect(times(40, () => answering(1, 900, health, true).isSlow(LIMIT_MS))).not.toContain(true)
})

test('a slow spell is noticed however long the origin has been quick', () => {
  expect(answering(8, 900, answering(500, 10)).isSlow(LIMIT_MS)).toBe(true)
})
