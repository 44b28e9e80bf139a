// Plays a case twice, bare and with forbear attached, and compares what the server received and what the caller saw.
//
// To test what only one client has (hooks, handlers, events), add `<client>.test.ts` here with a `Subject`:
//
//   const subject: Subject<Case & { hook: string }> = {
//     client: 'got',
//     async call(stage) {
//       const client = stage.policy ? got.extend(gotHooks(stage.policy)) : got.extend({ retry: { limit: 0 } })
//       stage.afterwards(() => agent.destroy())
//       const options = { method: stage.testCase.method, body: stage.body(), signal: stage.signal }
//       const stream = stage.start(() => client.stream(stage.url, options))
//       stage.watch('request', stream, ['redirect', 'response'])
//       stage.note('status', (await once(stream, 'response'))[0].statusCode)
//       await stage.read(stream)
//     },
//   }
//   test('…', () => expectSameOnCases(subject, 40, (dice) => ({ ...anyCase(dice), hook: dice.pick(hooks) })))
//   test('…', () => expectSame(subject, plainCase({ answer: 'not found', hook: 'afterResponse' })))
//
// Whatever `call` notes or throws is compared. A caller that does not use `stage.read` marks `head` and `mid-body`
// itself with `stage.reach`, and sets `stage.actions` to its own way to stop. generic-caller.ts is a whole example.
//
// DIFFERENTIAL_CASES=1000 plays that many cases in each test. DIFFERENTIAL_SEED=17 plays that seed alone or, with a
// count, starts from it.
import { inspect, isDeepStrictEqual } from 'node:util'
import { createPolicy, type Policy } from '@forbear/core'
import { Dice } from '../soak/dice.js'
import type { Case } from './cases.js'
import { intended } from './intended.js'
import type { Received } from './server.js'
import { settle, Stage } from './stage.js'

export interface Subject<Played extends Case = Case> {
  /** Names the client in reports and to the list of intended differences. */
  client: string
  call(stage: Stage<Played>): Promise<void>
  /** Makes the policy for each attached play. By default it has the default options, with short waits. */
  policy?(testCase: Played): Policy
  /** How long a play may take before it counts as hung. Default 1,000; raise it if the call has to wait. */
  patienceMs?: number
}

export interface Observation {
  received: Received[]
  /** How many held responses the client left open. */
  leftOpen: number
  seen: Record<string, any>
}

/** A client can race with itself, as when an error and an abort cross. A real difference shows every time. */
const PLAYS = 3

export async function play<Played extends Case>(subject: Subject<Played>, testCase: Played, policy: Policy | null) {
  const stage = new Stage(testCase, policy)
  await stage.server.start()
  let timer: NodeJS.Timeout | undefined
  // Both ends are in this process, so counting ticks leaves out the time in which a busy machine did not run it.
  let ticksLeft = (subject.patienceMs ?? 1_000) / 5
  const hung = new Promise((resolve) => (timer = setInterval(() => --ticksLeft < 0 && resolve('hung'), 5)))
  try {
    const call = subject.call(stage).then(
      () => 'returned',
      (error) => (stage.note('error', error), 'threw'),
    )
    stage.note('ending', await Promise.race([call, hung]))
    await settle()
    if (stage.reach('after')) await settle()
    stage.noteStreamStates()
    const { received, held } = stage.server
    return structuredClone<Observation>({ received, leftOpen: held.size, seen: stage.seen })
  } finally {
    // A client that has hung may never finish closing.
    await Promise.race([stage.close(), hung]).finally(() => clearInterval(timer))
  }
}

/** A line for each thing that differs. If the bare client hangs there is nothing to compare with, and no list. */
export async function differences<Played extends Case>(subject: Subject<Played>, testCase: Played) {
  let lines: string[] = []
  for (let plays = 0; plays < PLAYS; plays++) {
    const policy = subject.policy?.(testCase) ?? createPolicy({ backoff: { baseMs: 1 } })
    const [bare, attached] = await Promise.all([play(subject, testCase, null), play(subject, testCase, policy)])
    if (bare.seen.ending[0] === 'hung') return undefined
    for (const { erase } of intended) erase?.({ bare, attached, testCase, client: subject.client })
    lines = linesOfDifference(bare, attached, '')
    if (lines.length === 0) break
  }
  return lines
}

function linesOfDifference(bare: any, attached: any, path: string): string[] {
  if (isDeepStrictEqual(bare, attached)) return []
  if (bare instanceof Object && attached instanceof Object && bare.length === attached.length) {
    const keys = Object.keys({ ...bare, ...attached })
    return keys.flatMap((key) => linesOfDifference(bare[key], attached[key], path ? `${path}.${key}` : key))
  }
  const show = (value: unknown) => inspect(value, { depth: 5, breakLength: Infinity, compact: true })
  return [`  ${path}\n    bare:     ${show(bare)}\n    attached: ${show(attached)}`]
}

export async function expectSame<Played extends Case>(subject: Subject<Played>, testCase: Played): Promise<void> {
  const lines = await differences(subject, testCase)
  if (!lines) throw new Error(`The bare ${subject.client} hangs on ${JSON.stringify(testCase)}`)
  if (lines.length > 0) throw new Error(report(subject.client, testCase, lines))
}

const report = (client: string, testCase: Case, lines: string[]) =>
  [`${client} differs on ${JSON.stringify(testCase)}`, ...lines].join('\n')

/** Plays one case for each seed, and reports all that differ. */
export async function expectSameOnCases<Played extends Case>(
  subject: Subject<Played>,
  usualCount: number,
  generate: (dice: Dice) => Played,
): Promise<void> {
  const first = numberFromEnvironment('DIFFERENTIAL_SEED')
  const count = numberFromEnvironment('DIFFERENTIAL_CASES') ?? (first ? 1 : usualCount)
  const reports: string[] = []
  const hanging: number[] = []
  for (let seed = first ?? 1; seed < (first ?? 1) + count; seed++) {
    const testCase = generate(new Dice(seed))
    const lines = await differences(subject, testCase)
    if (!lines) hanging.push(seed)
    else if (lines.length > 0) reports.push(`DIFFERENTIAL_SEED=${seed}: ${report(subject.client, testCase, lines)}`)
  }
  // Clients have a few hangs of their own. Many mean that the subject is wrong, and that little was compared.
  if (hanging.length > count / 10) throw new Error(`The bare ${subject.client} hangs on seeds ${hanging.join(', ')}`)
  if (reports.length > 0) throw new Error(`${reports.length} of ${count} cases differ\n\n${reports.join('\n\n')}`)
}

function numberFromEnvironment(name: string): number | undefined {
  const text = process.env[name]
  if (!text) return undefined
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`${name} must be a whole number above 0, but it is "${text}"`)
  return Number(text)
}
