// Releases run side by side in a fleet. The keys and values below are a promise: add to them, and never edit them.

import { describe, expect, test } from 'vitest'
import { decodeReply, encodeUpdate, SCRIPT, type Update } from '../src/layout.js'
import { KEY, member, useRedis } from './harness.js'
import { lacksRedis } from './redis-server.js'

describe.skipIf(lacksRedis('the key layout'))('layout v1', () => {
  const redis = useRedis()
  const serverTime = async () => {
    const [seconds, micros] = await redis.admin.time()
    return Number(seconds) * 1000 + Math.floor(Number(micros) / 1000)
  }
  const apply = async (update: Partial<Update>) => {
    const whole = { capacity: 20, perSecond: 0, change: 0, succeeded: false, want: 'nothing' as const, ...update }
    return decodeReply(await redis.admin.eval(SCRIPT, 1, KEY, ...encodeUpdate(whole, undefined)))
  }

  test.each([
    ['forbear:quota:v1:-:https://api.example:8443', {}],
    ['billing:quota:v1:-:https://api.example:8443', { store: { prefix: 'billing' } }],
    ['forbear:quota:v1:-:*', { quota: { scope: 'policy' } }],
    // The first half of SHA-256's best-known test vector.
    ['forbear:quota:v1:ba7816bf8f01cfea414140de5dae2223:https://api.example:8443', { partition: () => 'abc' }],
  ])('a bucket is the one key %s', async (key, options) => {
    await member(await redis.connect(), options).fail(1, { name: 'https://api.example:8443' })
    expect(await redis.admin.keys('*')).toEqual([key])
  })

  test("its value is three decimal fields, timed by the server's clock", async () => {
    const before = await serverTime()
    await apply({ want: 0.25, succeeded: true })
    const value = await redis.admin.hgetall(KEY)
    expect(value).toEqual({
      tokens: '19.75',
      countedAt: expect.stringMatching(/^\d{13}$/),
      quietSince: value.countedAt,
    })
    expect(Number(value.countedAt)).toBeGreaterThanOrEqual(before)
    expect(Number(value.countedAt)).toBeLessThanOrEqual(await serverTime())
  })

  test('a value from the first release is read, and a field from a later one is left alone', async () => {
    await redis.admin.hset(KEY, { tokens: '2.5', countedAt: '1700000000000', quietSince: '0', later: 'kept' })
    expect(await member(await redis.connect()).fail(5)).toBe(2)
    expect(await redis.admin.hgetall(KEY)).toMatchObject({ tokens: '0.5', quietSince: '0', later: 'kept' })
  })

  test('time since countedAt adds tokens, up to the capacity', async () => {
    const countedAt = (await serverTime()) - 100_000
    await redis.admin.hset(KEY, { tokens: 1, countedAt })
    const reply = await apply({ perSecond: 0.01 })
    expect(reply.tokens).toBeCloseTo(1 + (reply.serverTime - countedAt) / 100_000, 9)
    await redis.admin.hset(KEY, { countedAt })
    expect((await apply({ perSecond: 1, change: 3 })).tokens).toBe(20)
  })

  test('a key expires a second after it would be full, and within an hour', async () => {
    const lifetime = async (update: Partial<Update>) => {
      await redis.admin.del(KEY)
      const reply = await apply(update)
      return (await redis.admin.pexpiretime(KEY)) - reply.serverTime
    }
    // To the nearest 5 s: the server may count the expiry from a slightly different moment.
    expect(await lifetime({ want: 10, perSecond: 0.1 })).toBeCloseTo(101_000, -4)
    expect(await lifetime({ want: 10, perSecond: 0 })).toBeCloseTo(3_600_000, -4)
    await redis.admin.del(KEY)
    await apply({})
    expect(await redis.admin.pttl(KEY)).toSatisfy((ms: number) => ms !== -1 && ms <= 1_000)
  })

  test('a success or a probe puts off the next probe by 500 ms', async () => {
    for (const first of [{ succeeded: true }, { want: 'probe' as const }]) {
      await redis.admin.hset(KEY, { tokens: 0, quietSince: (await serverTime()) - 500 })
      const quietSince = (await apply(first)).serverTime
      for (let granted = false; !granted;) {
        const reply = await apply({ want: 'probe' })
        granted = reply.verdict === 'granted'
        expect(granted).toBe(reply.serverTime - quietSince >= 500)
      }
    }
  })

  test('a clock that was set back takes no tokens and stops no probes', async () => {
    const future = (await serverTime()) + 3_600_000
    await redis.admin.hset(KEY, { tokens: 3, countedAt: future, quietSince: future })
    expect(await apply({ perSecond: 1, want: 'probe' })).toMatchObject({ verdict: 'granted', tokens: 3 })
  })

  test.each(['', 'many', 'nan', 'inf', '-1'])('fields that read %j count as missing', async (junk) => {
    await redis.admin.hset(KEY, { tokens: junk, countedAt: junk, quietSince: junk })
    expect(await apply({ want: 1, perSecond: 1 })).toMatchObject({ verdict: 'granted', tokens: 19 })
  })

  test('a rounding error does not refuse a retry', async () => {
    await redis.admin.hset(KEY, { tokens: 1 - 1e-12 })
    expect(await apply({ want: 1 })).toMatchObject({ verdict: 'granted', tokens: 0 })
  })
})
