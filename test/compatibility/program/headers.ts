import assert from 'node:assert/strict'
import { test } from 'node:test'
import { outcomeOf, parseRetryAfter } from 'forbear'
import { assertHas, failWith, inVirtualTime } from './scene.js'

async function outcomeAfter(status: number, headers: Record<string, string>) {
  const { policy, finish } = inVirtualTime({ idempotent: true })
  return outcomeOf(await finish(policy.execute(failWith(status, headers))))
}

void test('each header that asks for a wait is read', async () => {
  const hints: Record<string, string>[] = [
    { 'retry-after': '2' },
    { 'retry-after': 'Mon, 01 Jan 2024 00:00:02 GMT', date: 'Mon, 01 Jan 2024 00:00:00 GMT' },
    { 'retry-after-ms': '2000' },
    { 'x-ms-retry-after-ms': '2000' },
    { 'x-amz-retry-after': '2000' },
    { ratelimit: '"day";r=0;t=2' },
    { ratelimit: 'limit=9, remaining=0, reset=2' },
    { 'ratelimit-remaining': '0', 'ratelimit-reset': '2' },
    { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '2' },
    { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '2s' },
  ]
  for (const headers of hints) assertHas(await outcomeAfter(429, headers), { attempts: 3, hintMs: 2_000 })

  assert.equal(parseRetryAfter(['2']), 2_000)
  assert.equal(parseRetryAfter('Thu, 01 Jan 1970 00:00:02 GMT', new Date(0)), 2_000)
  assert.equal(parseRetryAfter(null, null), undefined)
})

void test("each header that gives the server's word on retrying is obeyed", async () => {
  for (const name of ['x-should-retry', 'stripe-should-retry']) {
    assertHas(await outcomeAfter(400, { [name]: 'true' }), { attempts: 3 })
    assertHas(await outcomeAfter(503, { [name]: 'false' }), { attempts: 1 })
  }
  for (const name of ['x-envoy-overloaded', 'x-envoy-ratelimited']) {
    assertHas(await outcomeAfter(503, { [name]: 'true' }), { attempts: 1 })
  }
})
