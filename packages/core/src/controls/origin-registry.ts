import type { Engine } from '../engine.js'
import { Origin } from './origin.js'

const MAX_ORIGINS = 10_000

/** A policy's origins. The least recently used one makes way, so that calling ever new hosts leaks nothing. */
export class OriginRegistry {
  private readonly byKey = new Map<string, Origin>()
  private newest: Origin | undefined
  private oldest: Origin | undefined
  private partitions = 0

  constructor(private readonly engine: Engine) {}

  use(name: string, partition: string | undefined): Origin {
    const key = partition === undefined ? name : `${name}\n${partition}`
    if (this.newest?.key === key) return this.newest
    let origin = this.byKey.get(key)
    if (origin) {
      this.unlink(origin)
    } else {
      if (this.oldest && this.byKey.size >= MAX_ORIGINS) {
        this.byKey.delete(this.oldest.key)
        this.unlink(this.oldest)
      }
      const part = partition === undefined ? undefined : { value: partition, number: ++this.partitions }
      origin = new Origin(this.engine, key, name, part, this.engine.events)
      this.byKey.set(key, origin)
    }
    origin.older = this.newest
    if (this.newest) this.newest.newer = origin
    this.oldest ??= origin
    return (this.newest = origin)
  }

  all(): Origin[] {
    return [...this.byKey.values()]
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
