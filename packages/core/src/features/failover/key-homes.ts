import type { AttemptView, CallView } from '../../contracts/views.js'

const MAX_KEYS = 10_000

/**
 * Where the latest keyed writes are running, or may have been applied. An SDK or the user may repeat one as a new call with the same
 * key, and only that origin would recognise it.
 */
export class KeyHomes {
  private readonly origins = new Map<string, string>()
  /** One for good, since a new one would have to step over every entry that has been deleted. */
  private readonly oldest = this.origins.keys()

  private readonly running = new Map<string, { readonly origin: string; attempts: number }>()
  /** A hook may change an attempt's key after it has started. */
  private readonly startedWith = new WeakMap<AttemptView, string>()

  of(call: CallView): string | undefined {
    const id = idOf(call)
    return id === undefined ? undefined : (this.origins.get(id) ?? this.running.get(id)?.origin)
  }

  started(attempt: AttemptView): void {
    const id = idOf(attempt.call)
    if (id === undefined) return
    const entry = this.running.get(id) ?? { origin: attempt.target.name, attempts: 0 }
    entry.attempts++
    this.running.set(id, entry)
    this.startedWith.set(attempt, id)
  }

  ended(attempt: AttemptView, mayBeApplied: boolean): void {
    const id = this.startedWith.get(attempt) ?? ''
    const entry = this.running.get(id)
    if (entry && --entry.attempts === 0) this.running.delete(id)
    if (mayBeApplied) this.remember(attempt.call, attempt.target.name)
  }

  private remember(call: CallView, origin: string): void {
    const id = idOf(call)
    if (id === undefined) return
    this.origins.set(id, origin)
    if (this.origins.size > MAX_KEYS) this.origins.delete(this.oldest.next().value as string)
  }
}

function idOf({ isWrite, key, origin }: CallView): string | undefined {
  return isWrite && key?.value !== undefined ? `${origin.name} ${key.value}` : undefined
}
