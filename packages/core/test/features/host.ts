// All that a feature needs around it, with no policy, call or adapter: the proof that each can be tested alone.

import { createVirtualClock } from '@forbear/testing'
import type { Clock } from '../../src/base/clock.js'
import { defaults, withOptions } from '../../src/config/settings.js'
import type { FeatureHost, Hooks } from '../../src/contracts/feature.js'
import type { Permit, QueuePlace } from '../../src/contracts/gate.js'
import type { AttemptDraft, AttemptView, CallView, InjectedFault, Purpose } from '../../src/contracts/views.js'
import type { PolicyEvent, PolicyOptions } from '../../src/index.js'
import { type AttemptResult, successResult } from '../../src/rules/attempt-result.js'

export const OK = successResult(200)
export const FAILED: AttemptResult = { ...OK, kind: 'transient', health: 'failed', status: 503 }
export const THROTTLED: AttemptResult = { ...OK, kind: 'throttle', health: 'throttled', status: 429 }

export function alone(options: PolicyOptions = {}) {
  const clock = createVirtualClock()
  const settings = withOptions(defaults, options)
  const events: PolicyEvent[] = []
  const host: FeatureHost = {
    settings,
    clock: clock as unknown as Clock,
    random: () => 0,
    emit: (event) => void events.push(event),
    origin: (name) => ({ ...origin, name }),
    runForAll: (_, fn) => fn(),
    perOrigin(create) {
      let state: ReturnType<typeof create> | undefined
      return { of: (origin) => (state ??= create(origin)), peek: () => state }
    },
  }
  const origin = { name: 'https://api.test', partition: undefined, activeAt: 0 }
  const request = { method: 'GET', origin: origin.name, path: '/', url: origin.name, headers: {} }
  const call: CallView = {
    request,
    origin,
    startedAt: 0,
    retries: 0,
    attemptsLeft: 2,
    boundToOrigin: false,
    boundToProtocol: false,
    madeBy: [],
    lastStartAt: Infinity,
    attemptLimitMs: 10_000,
  }
  const attempt = (fields: Partial<AttemptView> = {}): AttemptView => ({
    call,
    number: 1,
    purpose: 'first',
    target: origin,
    request,
    startedAt: clock.now(),
    seesConnections: true,
    ...fields,
  })

  /** Sends an attempt to the gate, and shows what the gate has made of it so far. */
  function enter({ gate }: Hooks, purpose: Purpose, after = FAILED) {
    const seen = { answer: 'none', permit: undefined as Permit | undefined, place: undefined as QueuePlace | undefined }
    gate!.enter(
      {
        call,
        purpose,
        retry: purpose === 'retry' ? { after, delayMs: 0, movesOn: false, latestAt: Infinity } : undefined,
        latestAt: Infinity,
        origin,
        canWait: () => true,
        chooseOrigin: (hasRoom) => hasRoom(origin),
        fail: () => void (seen.answer = 'fail'),
        pass: (permit) => void Object.assign(seen, { answer: 'pass', permit }),
        refuse: (reason) => void (seen.answer = reason),
        wait: (_, place) => Boolean(Object.assign(seen, { answer: 'wait', place })),
      },
      clock.now(),
    )
    return seen
  }

  function draft(fields?: Partial<AttemptView>) {
    const sent = { headers: {} as Record<string, string>, fault: undefined as InjectedFault | undefined }
    const methods: AttemptDraft = {
      attempt: attempt(fields),
      headers: () => ({ ...sent.headers }),
      setHeader: (name, value) => void (sent.headers[name] = value),
      replaceHeaders: (headers) => void (sent.headers = headers),
      inject: (fault) => void (sent.fault = fault),
    }
    return { ...methods, sent }
  }

  return { host, settings, clock, events, origin, call, attempt, enter, draft }
}
