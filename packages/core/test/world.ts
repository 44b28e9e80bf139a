// A scripted client on the virtual clock: the real engine with no sockets, so every timing is exact.

import { createVirtualClock } from '@forbear/testing'
import type { Attempt as Reporting } from '../src/call/attempt.js'
import { createPolicy, type Overrides, type Policy, type PolicyEvent, type PolicyOptions } from '../src/index.js'
import {
  type AttemptReporter,
  automaticCallStarterOf,
  callStarterOf,
  type Clock,
  type ClientLimits,
  eventTypes,
  type Outgoing,
  Timer,
} from '../src/internal.js'

/** What the core gives an adapter for one attempt. */
export type Attempt = Outgoing & AttemptReporter

export interface Reply {
  status?: number
  headers?: Record<string, string>
  /** An error code instead of a response. `ECONNREFUSED` comes before the connection, any other after it. */
  error?: string
  connectMs?: number
  afterMs?: number
  /** The silence before each chunk of the body. */
  body?: number[]
  /** Reports these facts instead of any of the above. */
  act?: (attempt: Attempt) => void
}

export type Step = number | Reply
export type Script = Step[] | ((attempt: Attempt) => Step)

export interface Request {
  method?: string
  origin?: string
  path?: string
  headers?: Record<string, string>
  overrides?: Overrides
  limits?: ClientLimits
  transport?: 'node:http'
  /** As if `forbear/auto` alone covered it. */
  automatic?: boolean
  idempotent?: false
  earlierKey?: string
  headerless?: boolean
  replayable?: () => boolean
  policy?: Policy
  onEnd?: () => void
}

export const HANG: Reply = { afterMs: Infinity }
export const RESET: Reply = { error: 'ECONNRESET' }
export const REFUSED: Reply = { error: 'ECONNREFUSED' }

/** An adapter gives the response of `chaos` without a connection. */
const madeUp = (status: number): Reply => ({
  act(attempt) {
    attempt.responded(status, {})
    attempt.completed()
  },
})

export function world(options: PolicyOptions = {}, seed = 1) {
  const clock = createVirtualClock({ seed })
  const policy = createPolicy({ ...options, clock })
  const events: PolicyEvent[] = []
  for (const type of eventTypes) policy.on(type, (event) => events.push(event))

  function after(ms: number, act: () => void) {
    const timer = new Timer(clock as unknown as Clock, { onTimer: act }, 'limit')
    timer.set(clock.now() + ms)
    return timer
  }

  function play(attempt: Attempt, step: Step, wire: { timer?: Timer; sent?: boolean }) {
    const reply = typeof step === 'number' ? { status: step } : step
    const then = (ms: number, act: () => void) => void (wire.timer = after(ms, act))
    const stream = ([gap, ...rest]: number[]) => {
      if (gap === undefined) return attempt.completed()
      then(gap, () => {
        attempt.downloaded()
        stream(rest)
      })
    }
    if (reply.act) return then(0, () => reply.act!(attempt))
    attempt.queued()
    then(reply.connectMs ?? 0, () => {
      const fail = () => attempt.failed(Object.assign(new Error(reply.error), { code: reply.error }))
      if (reply.error === 'ECONNREFUSED') return fail()
      wire.sent = true
      attempt.connected()
      then(reply.afterMs ?? 0, () => {
        if (reply.error) return fail()
        attempt.responded(reply.status ?? 200, reply.headers ?? {})
        if (attempt.state !== 'dropped') stream(reply.body ?? [])
      })
    })
  }

  function call(script: Script, request: Request = {}) {
    const { method = 'GET', origin = 'https://api.test', path = '/', headers = {} } = request
    const seen = {
      attempts: [] as Attempt[],
      /** For each attempt, whether it had a connection. */
      wires: [] as { sent?: boolean }[],
      sentAt: [] as number[],
      discarded: [] as number[],
      /** The verdicts that reached the caller, in order. */
      verdicts: [] as string[],
      status: undefined as number | undefined,
      error: undefined as any,
      endedAt: undefined as number | undefined,
    }
    const started = (request.automatic ? automaticCallStarterOf : callStarterOf)(request.policy ?? policy).begin(
      {
        method,
        origin,
        transport: request.transport ?? 'undici',
        limits: request.limits,
        idempotent: request.idempotent,
        earlierKey: request.earlierKey,
        headerless: request.headerless,
        path: () => path,
        url: () => origin + path,
        header: (name) => headers[name],
        headers: () => headers,
        replayable: request.replayable ?? (() => true),
        createAttempt(outgoing, report) {
          // The core gives one object for both.
          const attempt = report as Attempt
          const wire: { timer?: Timer; sent?: boolean } = {}
          return {
            send() {
              seen.attempts.push(attempt)
              seen.wires.push(wire)
              seen.sentAt.push(clock.now())
              if (outgoing.fakeStatus) return play(attempt, madeUp(outgoing.fakeStatus), wire)
              play(
                attempt,
                typeof script === 'function' ? script(attempt) : (script[outgoing.number - 1] ?? script.at(-1)!),
                wire,
              )
            },
            peek: async () => 'the body',
            deliver() {
              seen.verdicts.push('deliver')
              seen.status = (report as Reporting).result?.status
            },
            cancel() {
              seen.discarded.push(outgoing.number)
              wire.timer?.clear()
            },
          }
        },
        fail(error) {
          seen.verdicts.push('fail')
          seen.error = error
        },
        close() {
          seen.verdicts.push('close')
          seen.endedAt = clock.now()
          if (request.onEnd) after(0, request.onEnd)
        },
      },
      request.overrides,
    )!
    started.start()
    return Object.assign(seen, {
      call: started,
      outcome: () => started.link.outcome(),
      abort: () => started.abort('aborted'),
    })
  }

  return {
    clock,
    policy,
    events,
    after,
    call,
    /** Makes one call and lets time run until everything is over. */
    async run(script: Script, request?: Request) {
      const made = call(script, request)
      await clock.runAll()
      return { ...made, ...made.outcome() }
    },
    /** Makes `count` calls, `gapMs` apart, and lets time run until everything is over. */
    async traffic(count: number, gapMs: number, script: Script, request?: Request) {
      const calls: ReturnType<typeof call>[] = []
      const next = () => calls.push(call(script, request)) < count && after(gapMs, next)
      next()
      await clock.runAll()
      return calls
    },
    eventsOf: <Type extends PolicyEvent['type']>(type: Type) =>
      events.filter((event) => event.type === type) as unknown as PolicyEvent<Type>[],
    origin: () => policy.snapshot().origins[0]!,
  }
}

export const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, i) => make(i))
export const gaps = (moments: number[]) => moments.slice(1).map((moment, index) => moment - moments[index]!)
export const total = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0)

/** Exact waits: no jitter. */
export const steady: PolicyOptions = { backoff: { jitter: 'none' } }

export function lognormal(random: () => number, median: number, sigma: number) {
  return median * Math.exp(sigma * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random()))
}
