import type { CallHandle } from '@forbear/core/internal'

const POLL_MS = 100

/** The calls of one layer that are waiting for their next attempt. The dispatcher knows nothing of them when it closes. */
export class WaitingCalls {
  private readonly calls = new Set<CallHandle>()
  private closing = false
  /** The calls that a `close()` is waiting for, and what it does then. */
  private deferred: { calls: Set<CallHandle>; closes: (() => void)[] } | undefined
  private poll: NodeJS.Timeout | undefined

  constructor(private readonly dispatcherIsClosed: (() => boolean) | undefined) {}

  get closed(): boolean {
    return this.closing || this.dispatcherIsClosed?.() === true
  }

  add(call: CallHandle): void {
    this.calls.add(call)
    // A dispatcher that is closed directly, and not through our wrapper, announces it to nobody.
    if (this.dispatcherIsClosed) this.poll ??= setInterval(() => this.closed && this.stopAll(), POLL_MS).unref()
  }

  delete(call: CallHandle): void {
    if (this.calls.size === 0 || !this.calls.delete(call)) return
    if (this.calls.size === 0) this.poll = void clearInterval(this.poll)
    if (this.deferred?.calls.delete(call) && this.deferred.calls.size === 0) this.closeNow()
  }

  /**
   * A call that waits for a retry gets its last result. One that has none yet would have been in the dispatcher's own
   * queue without us, and been served, so `close` runs only once those have been sent.
   */
  beforeClose(close: () => void): void {
    this.closing = true
    this.stopAll()
    if (this.calls.size === 0) return close()
    ;(this.deferred ??= { calls: new Set(this.calls), closes: [] }).closes.push(close)
  }

  beforeDestroy(): void {
    this.closing = true
    this.stopAll()
    this.closeNow()
  }

  private stopAll(): void {
    for (const call of this.calls) call.stopWaiting()
  }

  private closeNow(): void {
    const closes = this.deferred?.closes ?? []
    this.deferred = undefined
    for (const close of closes) close()
  }
}
