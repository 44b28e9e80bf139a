// Observing has no intended differences, so the plays are compared as they are.
import { setImmediate as nextTurn } from 'node:timers/promises'
import { createPolicy, type Policy } from '@forbear/core'
import { configOf } from '@forbear/core/internal'
import { describe, expect, test } from 'vitest'
import { type ClientKind, clients, isGot14, undiciMajor } from '../conformance/clients.js'
import { anyCase, type Case, plainCase } from '../differential/cases.js'
import { type Observation, play, type Subject } from '../differential/compare.js'
import { genericSubject, speaksHttp2 } from '../differential/generic-caller.js'
import { Dice } from '../soak/dice.js'

const CASES = Number(process.env.DIFFERENTIAL_CASES ?? 25)
/** A client can race with itself, as when an error and an abort cross. A real difference shows every time. */
const PLAYS = 3
const GOT_RETRIES = 1

/** Any of these, if it acted, would show. */
const meddlingPolicy = () =>
  createPolicy({
    observeOnly: true,
    timeout: { connectMs: 1, attemptMs: 1, idleMs: 1, totalMs: 1 },
    idempotencyKey: true,
    propagate: true,
    hedge: { delayMs: 1 },
    chaos: { rate: 1 },
    rateLimit: { perSecond: 0.001 },
  })

/** got has its own retries in both plays, with next to no wait. */
const retry = { limit: GOT_RETRIES, calculateDelay: ({ computedValue }) => Math.min(1, computedValue) }

function subjectOf(kind: ClientKind): Subject {
  const create: ClientKind['create'] = (policy, transport) => {
    const client = kind.create(policy, transport)
    if (kind.name === 'got') {
      return { ...client, request: (url, call) => client.request(url, { ...call, native: { ...call?.native, retry } }) }
    }
    if (kind.name !== 'axios fetch') return client
    // Cancelling its stream waits for the next chunk once it has read ahead, which one `await` more or less decides.
    return { ...client, stream: (url, call) => client.stream(url, call).finally(nextTurn) }
  }
  return genericSubject({ ...kind, create })
}

function countCalls(policy: Policy) {
  const counts = { open: new Set<number>(), ended: 0 }
  policy.on('attempt:start', ({ callId }) => counts.open.add(callId))
  policy.on('call:end', ({ callId }) => counts.open.delete(callId))
  configOf(policy).events.on('call:observed', () => counts.ended++)
  return counts
}

async function expectUnchanged(kind: ClientKind, testCase: Case): Promise<{ calls: number; requests: number }> {
  const subject = subjectOf(kind)
  for (let plays = 1; ; plays++) {
    const policy = meddlingPolicy()
    const counts = countCalls(policy)
    const [bare, observed]: Observation[] = await Promise.all([
      play(subject, testCase, null),
      play(subject, testCase, policy),
    ])
    if (bare!.seen.ending[0] === 'hung') return { calls: 0, requests: 0 }
    try {
      expect(observed, JSON.stringify(testCase)).toEqual(bare)
    } catch (error) {
      if (plays === PLAYS) throw error
      continue
    }
    await expect.poll(() => counts.open.size, { message: JSON.stringify(testCase) }).toBe(0)
    return { calls: counts.ended, requests: bare!.received.length }
  }
}

describe.each(clients)('$name', (kind) => {
  test('sends and gives back exactly what the bare client does, and ends each call', { timeout: 0 }, async () => {
    let calls = 0
    for (let seed = 1; seed <= CASES; seed++) {
      const testCase = anyCase(new Dice(seed))
      // Over HTTP/2, bare undici 6 fails an assertion of its own after a call that was cancelled beforehand.
      const crashes = kind.name === 'undici' && undiciMajor === 6 && testCase.interruption?.phase === 'before'
      if (crashes || !speaksHttp2(kind)) testCase.protocol = 'http/1.1'
      calls += (await expectUnchanged(kind, testCase)).calls
    }
    expect(calls).toBeGreaterThan(CASES / 2)
  })

  test.each(['unavailable', 'lost', 'cut'] as const)('adds no retry when the answer is %s', async (answer) => {
    // got 15 stopped retrying a body that is cut.
    const requests = kind.name === 'got' && (answer !== 'cut' || isGot14) ? 1 + GOT_RETRIES : 1
    expect(await expectUnchanged(kind, plainCase({ answer }))).toEqual({ calls: requests, requests })
  })

  test.each(['form', 'stream'] as const)('leaves a %s as the caller gave it', async (body) => {
    expect(await expectUnchanged(kind, plainCase({ method: 'POST', body, answer: 'unavailable' }))).toEqual({
      calls: 1,
      requests: 1,
    })
  })
})
