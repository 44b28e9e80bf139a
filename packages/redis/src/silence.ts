// A silent server looks connected. It is told by the commands that have timed out and are still unanswered, counted for
// each server, so that one shard of a cluster does not close the others.

/** With this many overdue at a server, no more are sent to it. */
const MAX_OVERDUE = 32
/** A silence this long may be a failover, of which nothing tells the client. It is also the gap between two searches. */
const SEARCH_AFTER_MS = 2_000

export class Silence {
  private readonly servers = new WeakMap<object, { overdue: number; since: number }>()
  private searchedAt = -Infinity

  constructor(private readonly findServers: () => unknown) {}

  /** Whether another command may go to this server. Asking about a long silent one starts a search for its successor. */
  admits(server: object): boolean {
    const silent = this.servers.get(server)
    if (!silent) return true
    const now = performance.now()
    if (now >= Math.max(silent.since, this.searchedAt) + SEARCH_AFTER_MS) {
      this.searchedAt = now
      this.findServers()
    }
    return silent.overdue < MAX_OVERDUE
  }

  timedOut(server: object): void {
    const silent = this.servers.get(server)
    if (silent) silent.overdue++
    else this.servers.set(server, { overdue: 1, since: performance.now() })
  }

  /** A command that had timed out was answered or failed. */
  endedLate(server: object): void {
    const silent = this.servers.get(server)
    if (!silent) return
    // A server that answers, however late, is slow and has not gone.
    silent.since = performance.now()
    if (--silent.overdue === 0) this.servers.delete(server)
  }
}
