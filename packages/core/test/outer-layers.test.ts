import { expect, test } from 'vitest'
import type { PolicyOptions } from '../src/index.js'
import { HANG, type Request, steady, total, world } from './world.js'

const stripe = { headers: { 'x-stripe-client-user-agent': '{}' } }
const got = { headers: { 'user-agent': 'got (https://github.com/sindresorhus/got)' } }

test.each<[PolicyOptions, Request, number]>([
  [{}, stripe, 1],
  [{}, { ...got, transport: 'node:http' }, 1],
  [{}, got, 3],
  [{ outerLayer: false }, stripe, 3],
  [{ outerLayer: true }, {}, 1],
  [{ outerLayer: true }, { overrides: { retry: { maxAttempts: 2 } } }, 1],
])('with %j, a failing call with %j makes %i attempts', async (options, request, attempts) => {
  expect((await world(options).run([503], request)).attempts).toBe(attempts)
})

const remembering = { ...steady, retry: { rememberMs: 10_000 } }

test('a request that has spent its retries gets single attempts, so a loop above adds to them', async () => {
  const { run } = world(remembering)
  const calls = [await run([503]), await run([503]), await run([503])]
  expect(total(calls.map(({ attempts }) => attempts))).toBe(5)
  expect(calls[2]).toMatchObject({ status: 503, stopReason: 'outer-layer' })
  expect([(await run([503], { path: '/other' })).attempts, (await run([503], { method: 'PUT' })).attempts]).toEqual([
    3, 3,
  ])
})

test('it is forgotten after rememberMs, and when it succeeds', async () => {
  const { run, clock } = world(remembering)
  await run([503])
  await clock.advance(9_999)
  expect((await run([503])).attempts).toBe(1)
  await clock.advance(1)
  expect((await run([503])).attempts).toBe(3)
  await run([200])
  expect((await run([503])).attempts).toBe(3)
})

test('a call that was already under way keeps its retries', async () => {
  const { call, clock } = world(remembering)
  const slow = call([{ status: 503, afterMs: 5_000 }, 200])
  call([503])
  await clock.runAll()
  expect(slow.status).toBe(200)
})

test('by default nothing is remembered', async () => {
  const { run } = world()
  expect([(await run([503])).attempts, (await run([503])).attempts]).toEqual([3, 3])
})

test('a call that only the automatic entry covers may answer and stream slowly, and is remembered', async () => {
  const { run } = world()
  const automatic = { automatic: true }
  expect(await run([{ afterMs: 600_000, body: [600_000] }], automatic)).toMatchObject({
    attempts: 1,
    stopReason: 'success',
  })
  expect([(await run([503], automatic)).attempts, (await run([503], automatic)).attempts]).toEqual([3, 1])
  expect((await run([{ connectMs: Infinity }], { ...automatic, path: '/down' })).error.phase).toBe('connect')
})

test("the user's own settings outrank the automatic defaults", async () => {
  const { run } = world({ retry: { rememberMs: false }, routes: [{ match: {}, timeout: { attemptMs: 100 } }] })
  const results = [await run([HANG], { automatic: true }), await run([HANG], { automatic: true })]
  expect(results).toMatchObject([{ attempts: 3, error: { phase: 'attempt' } }, { attempts: 3 }])
})
