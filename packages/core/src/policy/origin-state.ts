import type { Engine } from './policy-state.js'
import type { Emitter } from './emitter.js'
import type { Settings } from '../config/settings.js'
import type { OriginSnapshot } from '../contracts/snapshot.js'
import { Breaker } from '../features/breaker/breaker.js'
import { LocalBucket } from '../features/quota/bucket.js'
import { Latency } from '../features/latency/histogram.js'
import { Pacer } from '../features/pacer/pacer.js'
import type { QueueProgress } from '../call/queue-progress.js'
import type { Quota } from '../features/quota/quota.js'

const HEDGE_TOKENS = 10
/** Bounds the pacers of an origin whose known limit is set anew by each call. */
const MAX_LIMITS = 16
/** Bounds the histograms of an origin whose routes are made anew for each call. */
const MAX_ROUTES = 256

/** The signs of a busy connection pool. An origin's partitions share its connections, so they share this. */
export class Pool {
  /** When bytes last moved, either way. */
  activeAt: number = -Infinity
  /** How many attempts hold a connection. */
  connections = 0
  /** How many attempts are waiting for one, and since when none of those has got one. */
  waiting = 0
  stuckSince = 0
  /** Of attempts whose connections are hidden, and which may be queued for one. */
  answers: QueueProgress | undefined
  /** How many entries of the registry point here. */
  users = 0
}

/** All that a policy knows of one origin, or one partition of it. A control is made when a call first needs it. */
export class Origin {
  /** Neighbours in the registry's order of use. */
  newer: Origin | undefined
  older: Origin | undefined
  private ownQuota: Quota | undefined
  private ownBreaker: Breaker | undefined
  private ownHedgeBudget: LocalBucket | undefined
  private learningPacer: Pacer | undefined
  private limitedPacers: Map<number, Pacer> | undefined
  private latencies: Map<Settings['route'], Latency> | undefined

  constructor(
    private readonly engine: Engine,
    readonly key: string,
    readonly name: string,
    private readonly partition: { readonly value: string; readonly number: number } | undefined,
    private readonly events: Emitter,
    readonly pool: Pool = new Pool(),
  ) {}

  get quota(): Quota {
    return (this.ownQuota ??= this.engine.sharedQuota ?? this.engine.createQuota(this.name, this.partition?.value))
  }

  get breaker(): Breaker {
    return (this.ownBreaker ??= this.createBreaker())
  }

  /** Hedges have their own budget. Paid from the quota, they would overload a server that is merely busy. */
  get hedgeBudget(): LocalBucket {
    return (this.ownHedgeBudget ??= new LocalBucket(HEDGE_TOKENS, 0))
  }

  /** Calls that state the same limit share a pacer, and so do all those that state none. */
  pacer({ rateLimit: { on, perSecond } }: Settings): Pacer {
    if (!on || perSecond === Infinity) return (this.learningPacer ??= this.createPacer(Infinity))
    const pacers = (this.limitedPacers ??= new Map<number, Pacer>())
    if (!pacers.has(perSecond)) {
      if (pacers.size >= MAX_LIMITS) pacers.delete(pacers.keys().next().value as number)
      pacers.set(perSecond, this.createPacer(perSecond))
    }
    return pacers.get(perSecond) as Pacer
  }

  latency({ route }: Settings): Latency {
    const latencies = (this.latencies ??= new Map<Settings['route'], Latency>())
    const known = latencies.get(route)
    if (known && latencies.size < MAX_ROUTES) return known
    // Once it is full, the map is kept in order of use.
    if (latencies.size >= MAX_ROUTES) latencies.delete(known ? route : latencies.keys().next().value)
    const latency = known ?? this.createLatency(route?.name)
    latencies.set(route, latency)
    return latency
  }

  /** Whether its quota's store is answering. `undefined` if it has none, or has not needed it yet. */
  get storeAvailable(): boolean | undefined {
    return this.ownQuota?.storeAvailable
  }

  snapshot(now: number): OriginSnapshot {
    const pacers = [this.learningPacer, ...(this.limitedPacers?.values() ?? [])]
    return {
      origin: this.name,
      partition: this.partition?.number,
      quota: this.ownQuota?.snapshot(now),
      pacers: pacers.flatMap((pacer) => pacer?.snapshot(now) ?? []),
      breaker: this.ownBreaker?.snapshot(now),
      hedgeTokens: this.ownHedgeBudget?.level(now),
      latency: [...(this.latencies?.values() ?? [])].map((latency) => latency.snapshot()),
    }
  }

  private createBreaker(): Breaker {
    const { engine, events, name: origin } = this
    return new Breaker(engine.random, (state) => events.emit({ type: 'breaker:change', origin, state }))
  }

  private createPacer(limit: number): Pacer {
    const { engine, events, name: origin } = this
    return new Pacer(engine, limit, (pauseMs, perSecond) =>
      events.emit({ type: 'pacer:pause', origin, pauseMs, perSecond }),
    )
  }

  private createLatency(route: string | undefined): Latency {
    const { events, name: origin } = this
    return new Latency(route, (timeoutMs) => events.emit({ type: 'timeout:change', origin, route, timeoutMs }))
  }
}
