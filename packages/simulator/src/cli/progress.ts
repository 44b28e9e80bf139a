/** Where text goes: `process.stdout` or `process.stderr`. */
export interface Output {
  readonly isTTY?: boolean
  write(text: string): unknown
}

/** Silent through a short run. Then a terminal gets one line that is rewritten, and a log gets a line now and then. */
export class Progress {
  private dueAt: number
  private onScreen = false

  constructor(
    private readonly output: Output,
    private readonly now: () => number = () => performance.now(),
  ) {
    this.dueAt = now() + (output.isTTY ? 500 : 5_000)
  }

  show(label: string, share: number): void {
    if (this.now() < this.dueAt) return
    const { isTTY = false } = this.output
    const line = `Simulating ${label}: ${Math.floor(share * 100)}%`
    this.output.write(isTTY ? `\r${line}\x1b[K` : `${line}\n`)
    this.onScreen = isTTY
    this.dueAt = this.now() + (isTTY ? 100 : 5_000)
  }

  /** Makes way for other output. */
  clear(): void {
    if (this.onScreen) this.output.write('\r\x1b[K')
    this.onScreen = false
  }
}
