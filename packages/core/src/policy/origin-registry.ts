import type { Engine } from './policy-state.js'
import { Origin, type Pool } from './origin-state.js'

const MAX_ORIGINS = 10_000

/** A policy's origins. The least recently used one makes way, so that calling ever new hosts leaks nothing. */
export class OriginRegistry {
  private readonly byKey = new Map<string, Origin>()
  private readonly pools = new Map<string, Pool>()
  private newest: Origin | undefined
  private oldest: Origin | undefined
  private partitions = 0

  constructor(private readonly engine: Engine) {}

  use(name: string, partition: string | undefined): Origin {
    const key = partition === undefined ? name : `${name}\n${partition}`
    if (this.newest?.key === key) return this.newest
    const known = this.byKey.get(key)
    if (known) this.unlink(known)
    const origin = known ?? this.add(key, name, partition)
    origin.older = this.newest
    if (this.newest) this.newest.newer = origin
    this.oldest ??= origin
    return (this.newest = origin)
  }

  all(): Origin[] {
    return [...this.byKey.values()]
  }

  private add(key: string, name: string, partition: string | undefined): Origin {
    if (this.oldest && this.byKey.size >= MAX_ORIGINS) this.remove(this.oldest)
    const part = partition === undefined ? undefined : { value: partition, number: ++this.partitions }
    const origin = new Origin(this.engine, key, name, part, this.engine.events, this.pools.get(name))
    origin.pool.users++
    this.pools.set(name, origin.pool)
    this.byKey.set(key, origin)
    return origin
  }

  private remove(origin: Origin): void {
    this.unlink(origin)
    this.byKey.delete(origin.key)
    if (--origin.pool.users === 0) this.pools.delete(origin.name)
  }

  private unlink(origin: Origin): void {
    const { newer, older } = origin
    if (newer) newer.older = older
    else this.newest = older
    if (older) older.newer = newer
    else this.oldest = newer
    origin.newer = origin.older = undefined
  }
}
