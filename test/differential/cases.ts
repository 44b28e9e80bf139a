// A case is plain data that describes one call: what is sent, how the server answers, and what interrupts it.
import type { Dice } from '../soak/dice.js'
import { type AnswerName, answers, redirects } from './answers.js'
import { type BodyKind, bodyKinds, isStreamed } from './bodies.js'

/** The moments of a call, in order. Each is marked by an event, and the call is held there until it has been. */
export type Phase = 'before' | 'called' | 'upload' | 'waiting' | 'head' | 'mid-body' | 'after'

/** What the caller can do to a call, and in which phases. */
const actions = {
  abort: ['before', 'called', 'upload', 'waiting', 'head', 'mid-body', 'after'],
  'abort with a reason': ['before', 'called', 'upload', 'waiting', 'head', 'mid-body', 'after'],
  'destroy the upload': ['before', 'called', 'upload'],
  'fail the upload': ['before', 'called', 'upload'],
  'destroy the response': ['head', 'mid-body', 'after'],
  'fail the response': ['head', 'mid-body', 'after'],
  pause: ['head', 'mid-body'],
} satisfies Record<string, Phase[]>

export type Action = keyof typeof actions

export interface Case {
  protocol: 'http/1.1' | 'h2'
  /** Whether the client reads the whole response itself, or hands the caller a stream. */
  api: 'buffered' | 'streaming'
  method: string
  body: BodyKind
  /** A redirect that comes before the answer. */
  redirect?: keyof typeof redirects
  answer: AnswerName
  interruption?: { action: Action; phase: Phase }
}

/** A buffered GET over HTTP/1.1 that is answered 200, but for `changes`. */
export function plainCase<Changes extends Partial<Case>>(changes: Changes): Case & Changes {
  return { protocol: 'http/1.1', api: 'buffered', method: 'GET', body: 'none', answer: 'ok', ...changes }
}

/** A random case that has the `fixed` fields. */
export function anyCase(dice: Dice, fixed: Partial<Case> = {}): Case {
  for (let draws = 0; draws < 10_000; draws++) {
    const drawn = { ...draw(dice), ...fixed }
    if (isPlayable(drawn)) return drawn
  }
  throw new Error(`No case can be played with ${JSON.stringify(fixed)}`)
}

const namesOf = <Table extends object>(table: Table) => Object.keys(table) as (keyof Table)[]

function draw(dice: Dice): Case {
  const method = dice.weighted({ GET: 3, HEAD: 1, DELETE: 1, PUT: 4, POST: 4, PATCH: 1 })
  const action = dice.pick(namesOf(actions))
  return {
    protocol: dice.percent(30) ? 'h2' : 'http/1.1',
    api: dice.percent(60) ? 'streaming' : 'buffered',
    method,
    body: method.startsWith('P') ? dice.pick(bodyKinds) : 'none',
    ...(dice.percent(20) && { redirect: dice.pick(namesOf(redirects)) }),
    answer: dice.pick(namesOf(answers)),
    ...(dice.percent(65) && { interruption: { action, phase: dice.pick(actions[action]) } }),
  }
}

/** Whether the case reaches the phase that it names, and has what its action needs. */
function isPlayable({ api, method, body, redirect, answer, interruption }: Case): boolean {
  const { early, empty, lost, cut, transient } = answers[answer]
  if (body !== 'none' && (method === 'GET' || method === 'HEAD')) return false
  if (early && (!isStreamed(body) || redirect || interruption)) return false
  if (!interruption) return true
  const { action, phase } = interruption
  if (action.endsWith('upload') && body !== 'stream') return false
  if (action.endsWith('response') && (api === 'buffered' || lost)) return false
  if (phase === 'upload') return isStreamed(body)
  if (phase !== 'head' && phase !== 'mid-body') return true
  // A transient failure's body is not held back, so an abort would race with its last byte.
  if (transient && !cut && action.startsWith('abort')) return false
  return api === 'streaming' && !empty && !lost && method !== 'HEAD'
}
