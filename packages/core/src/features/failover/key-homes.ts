import type { AttemptView, CallView } from '../../contracts/views.js'
import type { AttemptResult } from '../../rules/attempt-result.js'

const MAX_KEYS = 10_000

/**
 * Where the latest keyed writes are running, or may have been applied. An SDK or the user may repeat one as a new call with the same
 * key, and only that origin would recognise it.
 */
export class KeyHomes {
  /** These are the likeliest to be repeated, so the many that succeed must not push them out. */
  private readonly inDoubt = new LatestHomes()
  private readonly succeeded = new LatestHomes()
  private readonly running = new Map<string, { readonly origin: string; attempts: number }>()
  /** A hook may change an attempt's key after it has started. */
  private readonly startedWith = new WeakMap<AttemptView, string>()

  of(call: CallView): string | undefined {
    const id = idOf(call)
    if (id === undefined) return undefined
    return this.inDoubt.get(id) ?? this.succeeded.get(id) ?? this.running.get(id)?.origin
  }

  started(attempt: AttemptView): void {
    const id = idOf(attempt.call)
    if (id === undefined) return
    const entry = this.running.get(id) ?? { origin: attempt.target.name, attempts: 0 }
    entry.attempts++
    this.running.set(id, entry)
    this.startedWith.set(attempt, id)
  }

  ended(attempt: AttemptView, { kind, applied }: AttemptResult): void {
    const id = this.startedWith.get(attempt) ?? ''
    const entry = this.running.get(id)
    if (entry && --entry.attempts === 0) this.running.delete(id)
    const sentWith = applied === 'maybe' ? idOf(attempt.call) : undefined
    const homes = kind === 'success' ? this.succeeded : this.inDoubt
    if (sentWith !== undefined) homes.set(sentWith, attempt.target.name)
  }
}

class LatestHomes {
  private readonly origins = new Map<string, string>()
  /** One for good, since a new one would have to step over every entry that has been deleted. */
  private readonly oldest = this.origins.keys()

  get(id: string): string | undefined {
    return this.origins.get(id)
  }

  set(id: string, origin: string): void {
    this.origins.set(id, origin)
    if (this.origins.size > MAX_KEYS) this.origins.delete(this.oldest.next().value as string)
  }
}

function idOf({ isWrite, key, origin }: CallView): string | undefined {
  return isWrite && key?.value !== undefined ? `${origin.name} ${key.value}` : undefined
}
