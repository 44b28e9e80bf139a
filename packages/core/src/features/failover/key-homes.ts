import type { CallView } from '../../contracts/views.js'

const MAX_KEYS = 10_000

/**
 * Where the latest keyed writes may have been applied. An SDK or the user may repeat one as a new call with the same
 * key, and only that origin would recognise it.
 */
export class KeyHomes {
  private readonly origins = new Map<string, string>()
  /** One for good, since a new one would have to step over every entry that has been deleted. */
  private readonly oldest = this.origins.keys()

  of(call: CallView): string | undefined {
    const id = idOf(call)
    return id === undefined ? undefined : this.origins.get(id)
  }

  remember(call: CallView, origin: string): void {
    const id = idOf(call)
    if (id === undefined) return
    this.origins.set(id, origin)
    if (this.origins.size > MAX_KEYS) this.origins.delete(this.oldest.next().value as string)
  }
}

function idOf({ isWrite, key, origin }: CallView): string | undefined {
  return isWrite && key?.value !== undefined ? `${origin.name} ${key.value}` : undefined
}
