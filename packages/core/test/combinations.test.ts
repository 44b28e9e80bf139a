// The features that hold, resend or resume an attempt, together with those that queue or move it.

import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Attempt } from '../src/call/attempt.js'
import type { PolicyOptions } from '../src/index.js'
import { type AttemptReporter, callStarterOf, type ClientAttempt, configOf, type Outgoing } from '../src/internal.js'
import { serve } from './download.js'
import { world } from './world.js'

const [ORIGIN, OTHER] = ['https://a.test', 'https://b.test']
const FILE = 'abcdefgh'
const HINT_MS = 300

const maybe = <Value>(value: Value) => fc.constantFrom(false as const, value)
const fate = fc.constantFrom(
  'ok',
  'ok',
  'cut',
  'cut',
  'stall',
  'flagged',
  'rejected',
  'busy',
  'hint',
  'refused',
  'hang',
)
const plannedCall = fc.record({
  at: fc.nat(800),
  kind: fc.constantFrom('read', 'read', 'write', 'keyed'),
  answers: fc.array(fc.tuple(fate, fc.nat(60)), { maxLength: 5 }),
  abortAfter: fc.option(fc.nat(500), { freq: 2 }),
})
const controls = fc.record({
  hedge: maybe({ delayMs: 30 }),
  breaker: maybe({ minAttempts: 5, openMs: 60 }),
  rateLimit: fc.constantFrom(undefined, false, true, { perSecond: 50, maxWaitMs: false }),
  concurrency: fc.constantFrom(false, true, 1, 3),
  timeout: fc.record({ attemptMs: fc.constant(200), idleMs: fc.constant(100), totalMs: maybe(700) }),
  retry: fc.record({
    resume: fc.boolean(),
    bufferBytes: fc.constantFrom(false, 2, 100),
    rememberMs: maybe(500),
    classifySuccess: maybe(async ({ response }: any) => (response.headers.flagged ? 'transient' : undefined)),
  }),
})
const route = fc.record({
  failover: fc.constantFrom(false, { origins: [OTHER] }, { origins: [OTHER], strategy: 'balanced' }),
  expiresInMs: fc.constantFrom(Infinity, 150),
})

type Scene = ReturnType<typeof world>
type Planned = typeof plannedCall extends fc.Arbitrary<infer Value> ? Value : never

/** One call, through an adapter that holds, buffers and joins bodies, to a server that answers as planned. */
function make({ policy, after, clock }: Scene, { kind, answers, abortAfter }: Planned) {
  const seen = { text: '', status: 0, verdicts: [] as string[], applied: [] as string[], faults: [] as string[] }
  const hintedUntil = new Map<string, number>()
  const startedAt = clock.now()
  let silence = () => {}
  const createAttempt = (outgoing: Outgoing, report: AttemptReporter): ClientAttempt => {
    const [what, ms] = answers[outgoing.number - 1] ?? ['ok', 5]
    const served = serve(FILE, outgoing.headers ?? {})
    const status = { rejected: 401, busy: 503, hint: 429 }[what as string] ?? served.status
    const fail = (code: string) => report.failed(Object.assign(new Error(code), { code }))
    let timer: ReturnType<Scene['after']> | undefined
    let held = ''
    const stream = (rest: string, sent: number): void => {
      if (report.state === 'dropped' || report.cancelled) return
      timer = after(5, () => {
        if (rest === '') return report.completed()
        if (sent > 0 && what === 'cut') return fail('ECONNRESET')
        if (sent > 0 && what === 'stall') return
        report.downloaded()
        if (report.state === 'delivered') seen.text += rest.slice(0, 3)
        else {
          held += rest.slice(0, 3)
          report.retain(3)
        }
        stream(rest.slice(3), sent + 1)
      })
    }
    const answer = () => {
      if (what === 'hint') hintedUntil.set(outgoing.origin, clock.now() + HINT_MS)
      const extra = what === 'hint' ? { 'retry-after-ms': String(HINT_MS) } : what === 'flagged' && { flagged: '1' }
      report.responded(status, { ...served.headers, ...extra })
      stream(status < 400 ? served.body! : '', 0)
    }
    return {
      send() {
        if (!outgoing.headers?.authorization) seen.faults.push('no credential')
        const isRetry = (report as Attempt).purpose === 'retry'
        if (isRetry && clock.now() < (hintedUntil.get(outgoing.origin) ?? 0)) seen.faults.push('before its hint')
        report.queued()
        if (what === 'refused') return void (timer = after(ms, () => fail('ECONNREFUSED')))
        report.connected()
        if (what !== 'rejected') seen.applied.push(`${outgoing.origin} ${outgoing.headers?.['idempotency-key']}`)
        if (outgoing.resumable) report.offer({ body })
        if (what !== 'hang') timer = after(ms, answer)
      },
      deliver() {
        if (seen.status === 0) seen.verdicts.push('deliver')
        seen.status ||= status
        seen.text += held
        silence = () => timer?.clear()
      },
      peek: async () => held,
      cancel: () => timer?.clear(),
    }
  }
  const body = {
    get bytes() {
      return seen.text.length
    },
    decoded: false,
    isOpen: true,
    suspend: () => silence(),
    createAttempt,
  }
  let durationMs = Infinity
  const call = callStarterOf(policy).begin(
    {
      method: kind === 'read' ? 'GET' : 'POST',
      origin: ORIGIN,
      transport: 'undici',
      path: () => '/',
      url: () => `${ORIGIN}/`,
      header: () => undefined,
      headers: () => ({}),
      replayable: () => true,
      createAttempt,
      fail: () => void seen.verdicts.push('fail'),
      close() {
        seen.verdicts.push('close')
        durationMs = clock.now() - startedAt
      },
    },
    { idempotencyKey: kind === 'keyed' },
  )!
  call.start()
  if (abortAfter !== null) after(abortAfter, () => call.abort('aborted'))
  return { seen, kind, durationMs: () => durationMs }
}

test('under any mix of features, and across an update, writes and bodies stay whole and nothing is left', async () => {
  const met = new Set<string>()
  const plans = fc.array(plannedCall, { minLength: 5, maxLength: 20 })
  const scenario = fc.asyncProperty(controls, controls, route, plans, async (first, later, routed, planned) => {
    let tokens = 0
    const credential = () =>
      new Promise((resolve) =>
        scene.after(20, () => resolve({ value: `t${++tokens}`, expiresInMs: routed.expiresInMs })),
      )
    const routes = [
      { match: { origin: ORIGIN }, failover: routed.failover, fallThrough: true },
      { match: { origin: ORIGIN }, auth: { credential } },
    ]
    const scene: Scene = world({ ...first, routes } as PolicyOptions)
    const calls: ReturnType<typeof make>[] = []
    for (const plan of planned) scene.after(plan.at, () => calls.push(make(scene, plan)))
    scene.after(400, () => scene.policy.update(later as PolicyOptions))
    await scene.clock.runAll()

    for (const { seen, kind, durationMs } of calls) {
      expect(seen.verdicts.join()).toMatch(/^(deliver,|fail,|deliver,fail,)close$/)
      expect(seen.faults).toEqual([])
      const isWhole = seen.status === 200 && !seen.verdicts.includes('fail')
      expect(seen.text).toBe(isWhole ? FILE : FILE.slice(0, seen.text.length))
      if (kind === 'write') expect(seen.applied.length).toBeLessThan(2)
      if (kind === 'keyed') expect(new Set(seen.applied).size).toBeLessThan(2)
      if (first.timeout.totalMs && later.timeout.totalMs) expect(durationMs()).toBeLessThan(700.001)
    }
    expect(scene.eventsOf('call:end')).toHaveLength(planned.length)
    expect(scene.policy.snapshot()).toMatchObject({ waiting: 0, retainedBytes: 0 })
    for (const { quota, breaker, pacers, concurrency, credentials } of scene.policy.snapshot().origins) {
      const queues = [...pacers, ...concurrency, ...credentials].map(({ waiting }) => waiting)
      const slots = concurrency.map(({ inFlight }) => inFlight)
      expect([quota?.waiting, quota?.held, breaker?.probing, ...queues, ...slots].filter(Boolean)).toEqual([])
    }
    expect(configOf(scene.policy).state.shared.queued).toEqual({ batch: 0, other: 0 })
    for (const { result } of [...scene.eventsOf('resume'), ...scene.eventsOf('hedge')]) met.add(result)
    if (scene.eventsOf('attempt:start').some(({ resend }) => resend)) met.add('resend')
  })
  await fc.assert(scenario, { seed: 1, numRuns: 50 })
  expect([...met]).toEqual(expect.arrayContaining(['resumed', 'won', 'resend']))
}, 30_000)
