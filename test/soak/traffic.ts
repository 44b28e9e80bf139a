// The calling side: one policy with every control in use, all the clients on it, and an account of how calls ended.
import { setMaxListeners } from 'node:events'
import { createPolicy, type Overrides, type Policy, type PolicyEvent } from '@forbear/core'
import { type Client, clients, type Transport } from '../conformance/clients.js'
import { makeCall } from './call.js'
import { createHandlerClient } from './handler-client.js'
import { limitsFor } from './limits.js'
import { MAX_ATTEMPTS, MAX_REPLAY_BYTES, type OriginName, type Plan, planOf } from './plan.js'

/** Far beyond what the policy's limits add up to. */
const UNSETTLED_AFTER_MS = 30_000
const EVENTS = [
  'attempt:start',
  'retry',
  'hedge',
  'quota:shortage',
  'pacer:pause',
  'breaker:change',
  'concurrency:change',
  'auth:refresh',
] as const

export interface Target {
  urls: Record<OriginName, string>
  ca: string
}

function policyFor({ urls }: Target): Policy {
  const route = (name: OriginName, settings: object) => ({ name, match: { origin: urls[name] }, ...settings })
  return createPolicy({
    timeout: { connectMs: 1_000, attemptMs: 500, idleMs: 500 },
    retry: { maxAttempts: MAX_ATTEMPTS, maxElapsedMs: 1_500, maxReplayBytes: MAX_REPLAY_BYTES },
    backoff: { baseMs: 5, throttleBaseMs: 10, capMs: 100 },
    quota: { capacity: 6, perSecond: 5, maxWaitMs: 100 },
    routes: [
      route('hedged', { hedge: { delayMs: 20 } }),
      route('guarded', { rateLimit: { maxWaitMs: 50 }, breaker: { openMs: 50 } }),
      route('adaptive', {
        adaptiveTimeout: { falseTimeoutRate: 0.05, minMs: 20 },
        hedge: true,
        propagate: true,
        chaos: { rate: 0.1, delayMs: 20 },
      }),
      ...Object.entries(limitsFor(urls)).map(([name, limits]) => route(name as OriginName, limits)),
      route('failing', { breaker: { openMs: 50, windowMs: 2_000, minAttempts: 10 } }),
    ],
  })
}

export class Traffic {
  readonly policy: Policy
  /** It outlives every call, as a server's shutdown signal does. */
  readonly sharedSignal = new AbortController().signal
  readonly counts = { results: {}, stopReasons: {}, events: {} } as Record<string, Record<string, number>>
  readonly unsettled: number[] = []
  readonly settledTwice: number[] = []
  readonly altered: number[] = []
  /** Failed writes whose outcome was given as known, although no response had said so. */
  readonly unsent: number[] = []
  /** Whether each pairing of a client and a kind of body has had a success. */
  private readonly proven = new Map<string, boolean>()
  private readonly unended = new Set<number>()
  private readonly clients = new Map<string, Client>()

  constructor(
    private readonly seed: number,
    private readonly target: Target,
    overrides: Overrides,
  ) {
    const root = policyFor(target)
    this.policy = root.extend(overrides)
    setMaxListeners(0, this.sharedSignal)
    for (const type of EVENTS) {
      this.counts.events[type] = 0
      root.on(type, () => this.count('events', type))
    }
    root.on('call:end', (event) => this.ended(event))
  }

  /** Calls that the caller is done with, but for which `call:end` has not fired. */
  get withoutEnd(): number[] {
    // A call that is aborted in its first moments may never reach the policy.
    return [...this.unended].filter((id) => planOf(this.seed, id).signal !== 'aborting')
  }

  get neverSucceeded(): number {
    return [...this.proven.values()].filter((proven) => !proven).length
  }

  /** Makes the calls numbered from `from` up to `to`, `callers` at a time. */
  async run(from: number, to: number, callers: number): Promise<void> {
    let next = from
    const caller = async () => {
      while (next < to) await this.call(planOf(this.seed, next++))
    }
    await Promise.all(Array.from({ length: callers }, caller))
  }

  async close(): Promise<void> {
    await Promise.all([...this.clients.values()].map((client) => client.close()))
  }

  private async call(plan: Plan): Promise<void> {
    const { id } = plan
    let timer: NodeJS.Timeout | undefined
    this.unended.add(id)
    const url = `${this.target.urls[plan.origin]}/${id}`
    const result = await Promise.race([
      makeCall(this.clientFor(plan), url, plan, this.sharedSignal, () => !this.unended.has(id)),
      new Promise<'unsettled'>((resolve) => (timer = setTimeout(resolve, UNSETTLED_AFTER_MS, 'unsettled'))),
    ])
    clearTimeout(timer)
    if (plan.signal === 'aborted') this.unended.delete(id)
    if (result === 'unsettled' || result === 'altered') this[result].push(id)
    const pairing = `${plan.client} ${plan.body?.kind}`
    this.proven.set(pairing, this.proven.get(pairing) || result === 'succeeded')
    this.count('results', result)
  }

  private ended({ path, stopReason, outcomeUnknown, status }: PolicyEvent<'call:end'>): void {
    const id = Number(path.slice(1))
    if (!this.unended.delete(id)) this.settledTwice.push(id)
    this.count('stopReasons', stopReason)
    if (status === undefined && !outcomeUnknown && planOf(this.seed, id).write) this.unsent.push(id)
  }

  private clientFor({ client: name, origin }: Plan): Client {
    const connections = origin === 'pooled' ? 2 : undefined
    const key = `${name} ${connections}`
    if (!this.clients.has(key)) this.clients.set(key, this.create(name, { ca: this.target.ca, connections }))
    return this.clients.get(key)!
  }

  private create(name: Plan['client'], transport: Transport): Client {
    if (name !== 'undici handler') return clients.find((kind) => kind.name === name)!.create(this.policy, transport)
    return createHandlerClient(this.policy, transport, (url) => this.settledTwice.push(Number(url.split('/').pop())))
  }

  private count(group: string, name: string): void {
    this.counts[group][name] = (this.counts[group][name] ?? 0) + 1
  }
}
