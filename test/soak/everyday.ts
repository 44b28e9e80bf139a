// The soak's calls again, under classifiers, an expiring credential, stacked routes and a policy that keeps changing.
import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { type ClassifyContext, createPolicy, type Overrides } from '@forbear/core'
import { type ReceivedRequest, startFaultyServer, type Step } from '@forbear/testing'
import { clients } from '../conformance/clients.js'
import { makeCall } from './call.js'
import { Dice } from './dice.js'
import { Ledger } from './ledger.js'
import { MAX_ATTEMPTS, MAX_REPLAY_BYTES, type Plan, planOf, requestBodyOf, responseBodyOf } from './plan.js'

const CALLERS = 32
const UNSETTLED_AFTER_MS = 30_000
const USES_OF_A_TOKEN = 150
const HEADER = 'x-api-key'
const FAULTS = { none: 66, busy: 14, unavailable: 6, reset: 4, truncate: 5, redirect: 5 }

/** The writes that the classifiers call safe, as they would a GraphQL query. */
const isQuery = ({ id }: Plan) => id % 3 === 0
const idOf = ({ path }: { path: string }) => Number(path.slice(1))

/** Returns the calls that broke each rule, and how often each feature was used. */
export async function runEverydayCalls(seed: number, count: number, overrides: Overrides) {
  const ledger = new Ledger()
  const found = {
    'credentials sent to another origin': [] as number[],
    'calls sent without a credential': [] as number[],
    'wrong texts given to a classifier': [] as number[],
    'altered response bodies': [] as number[],
    'calls unsettled': [] as number[],
  }
  const used = { refreshes: 0, resends: 0, 'retried 200s': 0, redirects: 0, updates: 0, successes: 0 }
  let token = { value: '', uses: 0 }

  const other = await startFaultyServer(
    (request) => {
      used.redirects++
      if (request.headers[HEADER]) found['credentials sent to another origin'].push(idOf(request))
      return new Dice(seed, idOf(request)).pick([200, 401, 503])
    },
    { record: false },
  )
  const api = await startFaultyServer(answer, { record: false, decideAt: 'headers' })

  function answer(request: ReceivedRequest): Step {
    const plan = planOf(seed, idOf(request))
    const credential = request.headers[HEADER]
    if (!credential) found['calls sent without a credential'].push(plan.id)
    if (credential !== token.value || token.uses++ >= USES_OF_A_TOKEN) return 401
    const number = ledger.record({ ...plan, write: plan.write && !isQuery(plan) }, request)
    const dice = new Dice(seed, plan.id, number)
    const fault = dice.weighted(FAULTS)
    if (fault === 'reset') return { fault }
    if (fault === 'redirect' && plan.method === 'GET')
      return { status: 307, headers: { location: other.url + request.path } }
    const text = responseBodyOf(plan, number)
    const body = plan.gzip ? gzipSync(text) : text
    const headers = { 'x-answer': String(number), 'x-fault': fault, ...(plan.gzip && { 'content-encoding': 'gzip' }) }
    if (fault === 'truncate') return { fault, headers, body, afterBytes: dice.below(body.length) }
    return { status: fault === 'unavailable' ? 503 : 200, headers, body }
  }

  async function classify(context: ClassifyContext) {
    const { request, response } = context
    const plan = planOf(seed, idOf(request))
    const [sent, received = ''] = await Promise.all([context.requestText(), response?.text()])
    const sentRight = plan.body?.kind === 'form' || String(requestBodyOf(plan)).startsWith(sent)
    const receivedRight = String(responseBodyOf(plan, Number(response?.headers['x-answer'] ?? 0))).startsWith(received)
    if (!sentRight || !receivedRight) found['wrong texts given to a classifier'].push(plan.id)
    const passing = !response || response.status === 503 || response.headers['x-fault'] === 'busy'
    return passing ? ({ kind: 'transient', hintMs: 1, safe: isQuery(plan) } as const) : undefined
  }

  async function credential() {
    await sleep(10)
    token = { value: `token-${++used.refreshes}`, uses: 0 }
    return token.value
  }

  const root = createPolicy({
    timeout: { attemptMs: 5_000 },
    retry: { maxAttempts: MAX_ATTEMPTS, maxElapsedMs: 1_500, maxReplayBytes: MAX_REPLAY_BYTES },
    backoff: { baseMs: 2, capMs: 20 },
    quota: { perSecond: 50, maxWaitMs: 50 },
    routes: [
      { match: { method: ['PUT', 'PATCH'] }, fallThrough: true, timeout: { attemptMs: 10_000 } },
      {
        match: { origin: api.url },
        auth: { credential, header: HEADER },
        retry: { classify, classifySuccess: classify },
      },
    ],
  })
  root.on('attempt:start', ({ resend }) => (used.resends += Number(resend)))
  root.on('retry', ({ status }) => (used['retried 200s'] += Number(status === 200)))
  const ended = new Set<number>()
  root.on('call:end', (event) => ended.add(idOf(event)))
  const policy = root.extend(overrides)
  const byName = new Map(clients.map((kind) => [kind.name as string, kind.create(policy)]))
  const { signal } = new AbortController()
  setMaxListeners(0, signal)

  async function call(plan: Plan): Promise<void> {
    if (plan.id % 25 === 0) root.update({ backoff: { baseMs: 1 + (used.updates++ % 3) }, hedge: plan.id % 50 === 0 })
    const client = byName.get(plan.client) ?? byName.get('undici')!
    let timer: NodeJS.Timeout | undefined
    const result = await Promise.race([
      makeCall(client, `${api.url}/${plan.id}`, plan, signal, () => ended.has(plan.id)),
      new Promise<'unsettled'>((resolve) => (timer = setTimeout(resolve, UNSETTLED_AFTER_MS, 'unsettled'))),
    ])
    clearTimeout(timer)
    if (result === 'succeeded') used.successes++
    if (result === 'altered') found['altered response bodies'].push(plan.id)
    if (result === 'unsettled') found['calls unsettled'].push(plan.id)
    if (plan.id % 100 === 0) ledger.checkBodies()
  }

  let next = 0
  const caller = async () => {
    while (next < count) await call(planOf(seed, next++))
  }
  await Promise.all(Array.from({ length: CALLERS }, caller))
  await Promise.all([...byName.values()].map((client) => client.close()))
  await Promise.all([api.close(), other.close()])
  ledger.checkBodies()
  const broken = Object.entries(ledger.violations).map(([rule, ids]) => [rule, [...ids]] as const)
  const { waiting, retainedBytes } = root.snapshot()
  return {
    used,
    violations: { ...Object.fromEntries(broken), ...found, 'waiters and bytes left': waiting + retainedBytes },
  }
}
