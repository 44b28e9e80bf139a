import { withoutContext } from '@forbear/core/internal'
import type { Connection } from './connection.js'
import { decodeReply, encodeUpdate, type Reply, SCRIPT, SCRIPT_SHA, type Update } from './layout.js'
import { Silence } from './silence.js'

/** How long after its timeout the server still applies an update. Later than that, it is a replay or a relic. */
const GRACE_MS = 1_000

interface Command {
  readonly server: object
  readonly dueAt: number
  readonly answer: Promise<Reply | undefined>
  readonly resolve: (reply: Reply | undefined) => void
}

/** Runs updates on the server, and gives up on the slow ones. This is I/O, so it keeps real time, not the policy's. */
export class Link {
  /** Oldest first. All have the same timeout, so one timer serves them. */
  private readonly awaited = new Set<Command>()
  private watching = false
  private readonly silence: Silence
  /** The server's clock less `performance.now()`, once known. */
  private clockOffset: number | undefined

  constructor(
    private readonly connection: Connection,
    private readonly timeoutMs: number,
  ) {
    this.silence = new Silence(() => connection.findServers?.())
  }

  /**
   * Resolves within the timeout, to `undefined` if the store gave no answer. Never rejects.
   * Returns `undefined` itself, and sends nothing, when the command would only join a queue in the client.
   */
  send(key: string, update: Update): Promise<Reply | undefined> | undefined {
    // A command carries the news of many calls, so it belongs in no one's trace.
    return withoutContext(() => {
      if (!this.connection.isReady()) return undefined
      const server = this.connection.serverOf(key)
      return this.silence.admits(server) ? this.start(key, update, server) : undefined
    })
  }

  /** Resolves once everything sent so far is answered or given up on. */
  async settled(): Promise<void> {
    await Promise.all(Array.from(this.awaited, ({ answer }) => answer))
  }

  private start(key: string, update: Update, server: object): Promise<Reply | undefined> {
    let resolve!: Command['resolve']
    const answer = new Promise<Reply | undefined>((settle) => (resolve = settle))
    const command = { server, dueAt: performance.now() + this.timeoutMs, answer, resolve }
    this.awaited.add(command)
    this.watch()
    const finish = (reply: Reply | undefined): void => {
      if (this.awaited.delete(command)) resolve(reply)
      else this.silence.endedLate(server)
    }
    this.apply(key, update, command).then(finish, () => finish(undefined))
    return answer
  }

  private async apply(key: string, update: Update, command: Command): Promise<Reply | undefined> {
    let reply = await this.run(key, update, command)
    // Expired and yet on time: a clock jumped, or two nodes disagree. The reply has corrected the offset.
    if (reply.verdict === 'expired' && this.awaited.has(command)) reply = await this.run(key, update, command)
    return reply.verdict === 'expired' ? undefined : reply
  }

  private async run(key: string, update: Update, command: Command): Promise<Reply> {
    const { clockOffset } = this
    const sentAt = performance.now()
    const args = encodeUpdate(update, clockOffset === undefined ? undefined : command.dueAt + GRACE_MS + clockOffset)
    const raw = await this.connection.evalSha(SCRIPT_SHA, key, args).catch((error: unknown) => {
      if (!String(error).includes('NOSCRIPT') || !this.awaited.has(command)) throw error
      // Unlike SCRIPT LOAD, this reaches the node that owns the key, and it caches the script there too.
      return this.connection.eval(SCRIPT, key, args)
    })
    const reply = decodeReply(raw)
    if (this.awaited.has(command)) this.clockOffset = reply.serverTime - sentAt
    return reply
  }

  private watch(): void {
    const [oldest] = this.awaited
    if (this.watching || !oldest) return
    this.watching = true
    const wake = (): void => {
      const now = performance.now()
      // Timers run before I/O. After a stall of our own the answers may be here, unread, so let them in first.
      setImmediate(() => this.expire(now))
    }
    setTimeout(wake, Math.max(0, Math.ceil(oldest.dueAt - performance.now()))).unref()
  }

  private expire(now: number): void {
    for (const command of this.awaited) {
      if (command.dueAt > now) break
      this.awaited.delete(command)
      this.silence.timedOut(command.server)
      command.resolve(undefined)
    }
    this.watching = false
    this.watch()
  }
}
