// The quota's books, with scripted waiters: no token is made, lost or spent twice, in this process or in a store.
import { createVirtualClock } from '@forbear/testing'
import { describe, expect, test } from 'vitest'
import { defaults } from '../src/config/settings.js'
import { LocalBucket } from '../src/features/quota/bucket.js'
import { Quota } from '../src/features/quota/quota.js'
import { HANG, steady, times, world } from './world.js'

function books({ tokens = 0, storeMs = 0, ...options }) {
  const clock = createVirtualClock()
  const settings = { ...defaults.quota, capacity: 10, perSecond: 0, perSuccess: 0, ...options }
  const local = new LocalBucket(settings)
  local.take(settings.capacity - tokens, 0)
  const deposits: [tokens: number, earned: boolean][] = []
  const asked = { takes: 0, leases: 0, mayProbe: true }
  const answer = (now: () => boolean) => (storeMs ? clock.sleep(storeMs).then(now) : now())
  const bucket = {
    level: (now) => local.level(now),
    readyAt: (cost, now) => local.readyAt(cost, now),
    deposit: (amount, now, earned) => (deposits.push([amount, earned]), local.deposit(amount, now)),
    take: (cost) => (asked.takes++, answer(() => local.take(cost, clock.now()))),
    leaseProbe: () => (asked.leases++, answer(() => asked.mayProbe)),
  }
  const shortages: boolean[] = []
  const quota = new Quota(settings, bucket, clock as never, (active) => shortages.push(active))

  function enter(fields = {}) {
    const waiter = {
      cost: 1,
      latestAt: 60_000,
      attemptLimitMs: 10_000,
      followsTimeout: false,
      payment: undefined,
      until: undefined as number | undefined,
      went: [] as [payment: string, at: number][],
      refused: false,
      waitsUntil: () => 3_000,
      wait: (until: number) => ((waiter.until = until), true),
      go: (payment: string, now: number) => void waiter.went.push([payment, now]),
      refuse: () => void (waiter.refused = true),
      ...fields,
    }
    quota.enter(waiter, clock.now())
    return waiter
  }
  return { clock, quota, enter, deposits, asked, shortages, tokens: () => local.level(clock.now()) }
}

describe('in this process', () => {
  test('a success pays for as many waiters as it covers, and only the rest goes to the bucket', async () => {
    const { clock, quota, enter, deposits } = books({ capacity: 1, perSuccess: 0.5 })
    const waiters = times(3, () => enter())
    quota.earn(2, 0)
    await clock.advance(100)
    expect(waiters.map(({ went }) => went.length)).toEqual([1, 1, 0])
    expect(deposits).toEqual([[0.5, true]])
  })

  test('paid waiters leave 10 ms apart, and a newcomer does not pass them', async () => {
    const { clock, quota, enter } = books({})
    const waiters = times(3, () => enter())
    quota.earn(4, 0)
    waiters.push(enter())
    expect(waiters.map(({ until }) => until)).toEqual(times(4, () => 60_000))
    await clock.advance(100)
    expect(waiters.map(({ went }) => went)).toEqual([0, 8, 18, 28].map((at) => [['paid', at]]))
  })

  test('a waiter that leaves after it was paid for hands its token to the next', async () => {
    const { clock, quota, enter, deposits, tokens } = books({})
    const [first, second] = times(2, () => enter())
    quota.earn(1, 0)
    quota.leave(first)
    await clock.advance(100)
    expect([first.went, second.went.length, tokens()]).toEqual([[], 1, 0])
    expect(deposits.at(-1)).toEqual([1, false])
  })

  test('a waiter that leaves unpaid, or was let go free, returns nothing', () => {
    const { quota, enter, tokens } = books({ perSuccess: defaults.quota.perSuccess })
    const waiters = times(2, () => enter())
    times(2, () => quota.ramp())
    expect(waiters.map(({ payment }) => payment)).toEqual(['ramp', undefined])
    for (const waiter of waiters) quota.leave(waiter)
    expect([tokens(), quota.length]).toEqual([0, 0])
  })

  test('a waiter goes when the refill covers it, with no polling before', async () => {
    const { clock, enter, asked } = books({ perSecond: 4 })
    const waiter = enter()
    await clock.advance(400)
    expect([waiter.went, asked.takes]).toEqual([[['paid', 250]], 3])
  })

  test('newcomers do not put off the probe', async () => {
    const { clock, enter } = books({})
    const first = enter()
    await clock.advance(400)
    enter()
    await clock.advance(200)
    expect(first.went).toEqual([['probe', 500]])
  })

  test('no probe is leased for waiters that follow a timeout', async () => {
    const { clock, enter, asked } = books({})
    const waiter = enter({ followsTimeout: true })
    await clock.advance(2_000)
    expect([waiter.went, asked.leases]).toEqual([[], 0])
  })

  test('a waiter with no patience is refused, and never queued', () => {
    const { quota, enter } = books({})
    expect([enter({ waitsUntil: () => 0 }).refused, quota.length]).toEqual([true, 0])
  })

  test('a shortage ends once it has been calm for 5 s and the bucket is half full', () => {
    const { quota, shortages } = books({})
    expect(quota.wouldRefuse(1, () => false, 0)).toBe(true)
    quota.earn(4, 6_000)
    expect(shortages).toEqual([true])
    quota.earn(1, 6_000)
    expect(shortages).toEqual([true, false])
  })
})

describe('in a store that answers later', () => {
  test('a retry goes once the store has paid for it', async () => {
    const { clock, enter, tokens } = books({ tokens: 2, storeMs: 20 })
    const waiter = enter()
    await clock.advance(100)
    expect([waiter.went, tokens()]).toEqual([[['paid', 20]], 1])
  })

  test.each([
    ['leaves', ({ quota, enter }) => [enter()].map((waiter) => (quota.leave(waiter), waiter))[0]],
    ['may not wait', ({ enter }) => enter({ wait: () => false })],
  ])('the token of a retry that %s meanwhile is given back', async (_, begin) => {
    const made = books({ tokens: 2, storeMs: 20 })
    const waiter = begin(made)
    await made.clock.advance(100)
    expect([waiter.went, made.tokens()]).toEqual([[], 2])
  })

  test('a token that arrives for a queued retry which has left goes to the next', async () => {
    const { clock, quota, enter, tokens } = books({ storeMs: 20 })
    const [first, second] = times(2, () => enter())
    await clock.advance(100)
    quota.giveBack(1)
    quota.leave(first)
    await clock.advance(100)
    expect([first.went, second.went.length, tokens()]).toEqual([[], 1, 0])
  })

  test('one question is asked at a time, however many successes come', async () => {
    const { clock, quota, enter, asked } = books({ storeMs: 20 })
    enter()
    await clock.advance(100)
    const before = asked.takes
    times(5, () => quota.earn(0, clock.now()))
    expect(asked.takes).toBe(before + 1)
  })

  test('a probe goes only if the store leases it', async () => {
    const { clock, enter, asked } = books({ storeMs: 20 })
    asked.mayProbe = false
    const waiter = enter()
    await clock.advance(1_000)
    expect([waiter.went, asked.leases]).toEqual([[], 1])
    asked.mayProbe = true
    await clock.advance(1_000)
    expect(waiter.went).toEqual([['probe', expect.any(Number)]])
  })
})

describe('through a policy', () => {
  const empty = { capacity: 1, perSecond: 0, perSuccess: 0 }

  test('a retry that costs nothing does not queue behind those that cannot pay', async () => {
    const { call, clock } = world({ ...steady, quota: { ...empty, cost: { transient: 2, throttle: 0 } } })
    call([503, HANG])
    const throttled = call([{ status: 429, headers: { 'retry-after-ms': '200' } }, 200])
    await clock.advance(450)
    expect(throttled.status).toBe(200)
  })

  test.each([
    ['what it paid', 1, 1],
    ['nothing if it was a free probe', 0, 0],
  ])('a retry that is aborted while it waits for a slot returns %s', async (_, before, after) => {
    const { call, run, clock, origin } = world({ ...steady, quota: empty, concurrency: 1 })
    if (before === 0) await run([503, 400], { overrides: { retry: { statuses: [503, 400], maxAttempts: 2 } } })
    const retrying = call([503, 200])
    call([HANG])
    await clock.advance(1_000)
    expect([origin().concurrency[0]!.waiting, origin().quota!.tokens]).toEqual([1, 0])
    retrying.abort()
    expect(origin().quota!.tokens).toBe(after)
  })
})

test('a timer that fires for a refill lets no paid waiter go before its turn', async () => {
  const { clock, quota, enter } = books({ perSecond: 200 })
  const waiters = times(4, () => enter())
  quota.earn(2, 0)
  await clock.advance(100)
  expect(waiters.map(({ went }) => went[0]![1])).toEqual([0, 8, 18, 28])
})

test('a hedge or an early timeout cannot count on tokens that a waiter is saving for', () => {
  const { quota, enter } = books({ tokens: 2 })
  expect(quota.canPay(1, 0)).toBe(true)
  enter({ cost: 4 })
  expect(quota.canPay(1, 0)).toBe(false)
})

test('a last attempt whose hold has run out is no longer counted as held', async () => {
  const { run, origin } = world()
  expect((await run([503])).sentAt.at(-1)).toBeGreaterThan(2_000)
  expect(origin().quota).toMatchObject({ held: 0, waiting: 0 })
})

test("reset refills the quota that a whole policy's origins share", async () => {
  const { run, policy, origin } = world({ quota: { scope: 'policy', perSecond: 0 } })
  await run([503])
  policy.reset()
  await run([200])
  expect(origin().quota!.tokens).toBe(defaults.quota.capacity)
})
