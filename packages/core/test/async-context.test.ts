// A timer, a queue or a freed slot sets a call going from someone else's async context. The user's code must not see it.

import { AsyncLocalStorage } from 'node:async_hooks'
import { describe, expect, test } from 'vitest'
import type { PolicyOptions } from '../src/index.js'
import { eventTypes } from '../src/internal.js'
import { download, serve } from './download.js'
import { HANG, steady, type Step, world } from './world.js'

const tenant = new AsyncLocalStorage<string>()
const TENANTS = ['ann', 'bob', 'cy']
const origin = 'https://api.test'
const slow = { afterMs: 100 }

interface Wait {
  readonly options?: PolicyOptions
  readonly steps: Step[]
  /** An event that shows the wait to have happened. */
  readonly shownBy: object
}

const waitsFor = (reason: string) => ({ type: 'attempt:wait', reason })
const waits: Record<string, Wait> = {
  backoff: { steps: [503, 200], shownBy: { type: 'retry' } },
  'the quota': { options: { quota: { capacity: 1 } }, steps: [503, 200], shownBy: waitsFor('quota') },
  'a slot': { options: { concurrency: 1 }, steps: [slow], shownBy: waitsFor('concurrency') },
  'the pacer': { options: { rateLimit: { perSecond: 5 } }, steps: [200], shownBy: waitsFor('rate-limit') },
  'a throttle': { steps: [429, 200], shownBy: { type: 'pacer:pause' } },
  'a hedge': { options: { hedge: { delayMs: 10 } }, steps: [HANG, 200], shownBy: { type: 'hedge', result: 'won' } },
  'a timeout': { options: { timeout: { attemptMs: 50 } }, steps: [HANG, 200], shownBy: { type: 'retry' } },
  'a deadline': { options: { timeout: { totalMs: 50 } }, steps: [HANG], shownBy: { stopReason: 'deadline' } },
  'an injected delay': {
    options: { chaos: { rate: 1, faults: ['delay'] } },
    steps: [200],
    shownBy: { chaos: 'delay' },
  },
}

/** Every callback notes whose call it is for, and in whose context it runs. */
function watched(options: PolicyOptions = {}) {
  const seen: { callback: string; owner: string | undefined; context: string | undefined }[] = []
  const note = (callback: string, owner: string | undefined): undefined =>
    void seen.push({ callback, owner, context: tenant.getStore() })
  const noting =
    <Result>(callback: string, result: Result) =>
    ({ request }: { request: { path: string } }) =>
      note(callback, ownerOf(request.path)) ?? result
  let only: string | undefined
  // An operation has no path, so its callbacks can only be told from the context in which time runs.
  const ownerOf = (path: string) => only ?? (path.slice(1) || TENANTS.find((name) => name === tenant.getStore()) || '?')
  const made = world({
    ...steady,
    partition: noting('partition', undefined),
    idempotencyKey: { generate: noting('generate', 'key') },
    beforeAttempt: noting('beforeAttempt', Promise.resolve()),
    ...options,
    retry: {
      resume: true,
      classify: noting('classify', Promise.resolve(undefined)),
      classifySuccess: noting('classifySuccess', Promise.resolve(undefined)),
    },
    routes: [
      { match: noting('match', false) },
      { match: { origin }, auth: { credential: noting('credential', { value: 'token', expiresInMs: 20 }) } },
    ],
  })
  // An event that is about an origin belongs to no call.
  for (const type of eventTypes)
    made.policy.on(type, (event) => note(type, 'path' in event ? ownerOf(event.path) : undefined))
  return {
    ...made,
    note,
    allAreFor: (name: string) => void (only = name),
    runTime: () => tenant.run('a stranger', () => made.clock.runAll()),
    callbacks: () => seen.map(({ callback }) => callback),
    strays: () => seen.filter(({ owner, context }) => owner !== context),
  }
}

const credential: Wait = { steps: [401, 200], shownBy: { type: 'attempt:start', resend: true } }

describe.for(Object.entries({ ...waits, 'a credential': credential }))('after waiting for %s', ([, wait]) => {
  test("a request's callbacks run in its caller's context", async () => {
    const { call, note, runTime, events, callbacks, strays } = watched(wait.options)
    for (const method of ['GET', 'POST']) {
      for (const name of TENANTS) {
        const send = ({ number }: { number: number }) => note('send', name) ?? wait.steps[number - 1] ?? 200
        tenant.run(name, () => call(send, { method, path: `/${name}` }))
      }
      await runTime()
    }
    expect(events).toContainEqual(expect.objectContaining(wait.shownBy))
    expect(callbacks()).toEqual(
      expect.arrayContaining(['match', 'partition', 'generate', 'credential', 'beforeAttempt', 'send', 'call:end']),
    )
    expect(strays()).toEqual([])
  })
})

describe.for(Object.entries(waits))('after waiting for %s', ([, wait]) => {
  test("an operation, and what listens to its signal, run in its caller's context", async () => {
    const { policy, after, note, runTime, events, strays } = watched(wait.options)
    const settled = TENANTS.map((name) => {
      const operation = ({ attempt, signal }: { attempt: number; signal: AbortSignal }) => {
        note('operation', name)
        signal.addEventListener('abort', () => note('abort', name))
        const step = wait.steps[attempt - 1] ?? 200
        const { status = 200, afterMs = 0 } = typeof step === 'number' ? { status: step } : step
        return new Promise((resolve, reject) => after(afterMs, () => (status < 400 ? resolve : reject)({ status })))
      }
      return tenant.run(name, () => policy.execute(operation, { idempotent: true }).catch(() => {}))
    })
    await runTime()
    await Promise.all(settled)
    expect(events).toContainEqual(expect.objectContaining(wait.shownBy))
    expect(strays()).toEqual([])
  })
})

test("the callbacks of a resumed download run in its caller's context", async () => {
  const made = watched()
  made.allAreFor('ann')
  const clock = { runAll: made.runTime } as unknown as typeof made.clock
  const { text } = await tenant.run('ann', () =>
    download({ ...made, clock }, (headers, { number }) => {
      made.note('send', 'ann')
      return { ...serve('abcdef', headers), cutAt: number === 1 ? 3 : undefined }
    }),
  )
  expect(text).toBe('abcdef')
  expect(made.callbacks()).toEqual(expect.arrayContaining(['resume', 'classifySuccess']))
  expect(made.strays()).toEqual([])
})
