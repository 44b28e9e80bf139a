import { Pool } from '../call/pool.js'
import { OriginState } from './origin-state.js'

const MAX_ORIGINS = 10_000
/** More than one, so that a registry which busy origins have overfilled shrinks again. */
const TRIES_TO_MAKE_ROOM = 2

/** A policy's origins. The least recently used one makes way, so that calling ever new hosts leaks nothing. */
export class OriginRegistry {
  private readonly byKey = new Map<string, OriginState>()
  /** Each pool, and how many entries point to it. */
  private readonly pools = new Map<string, { pool: Pool; users: number }>()
  private newest: OriginState | undefined
  private oldest: OriginState | undefined
  private partitions = 0

  /** A busy origin is kept, or its next call would start afresh, with as many slots again. */
  constructor(private readonly isBusy: (origin: OriginState) => boolean) {}

  use(name: string, partition: string | undefined): OriginState {
    if (this.newest?.name === name && this.newest.partition === partition) return this.newest
    const known = this.byKey.get(keyOf(name, partition))
    if (known) this.unlink(known)
    return this.linkAsNewest(known ?? this.add(name, partition))
  }

  all(): OriginState[] {
    return [...this.byKey.values()]
  }

  private add(name: string, partition: string | undefined): OriginState {
    this.makeRoom()
    const shared = this.pools.get(name) ?? { pool: new Pool(), users: 0 }
    shared.users++
    this.pools.set(name, shared)
    const origin = new OriginState(
      name,
      partition,
      partition === undefined ? undefined : ++this.partitions,
      shared.pool,
    )
    this.byKey.set(keyOf(name, partition), origin)
    return origin
  }

  private makeRoom(): void {
    for (let tries = 0; tries < TRIES_TO_MAKE_ROOM && this.oldest && this.byKey.size >= MAX_ORIGINS; tries++) {
      const { oldest } = this
      this.unlink(oldest)
      if (this.isBusy(oldest)) this.linkAsNewest(oldest)
      else this.forget(oldest)
    }
  }

  private forget(origin: OriginState): void {
    const shared = this.pools.get(origin.name)
    this.byKey.delete(keyOf(origin.name, origin.partition))
    if (shared && --shared.users === 0) this.pools.delete(origin.name)
  }

  private linkAsNewest(origin: OriginState): OriginState {
    origin.older = this.newest
    if (this.newest) this.newest.newer = origin
    this.oldest ??= origin
    return (this.newest = origin)
  }

  private unlink(origin: OriginState): void {
    const { newer, older } = origin
    if (newer) newer.older = older
    else this.newest = older
    if (older) older.newer = newer
    else this.oldest = newer
    origin.newer = origin.older = undefined
  }
}

function keyOf(name: string, partition: string | undefined): string {
  return partition === undefined ? name : `${name}\n${partition}`
}
