import { builtin } from '../base/builtin.js'
import { warn } from '../base/warn.js'

type Files = typeof import('node:fs')

/** One process's file in a folder that many share. A reader finds the old text or the new, and never part of one. */
export class ProcessFile {
  private readonly files = builtin('node:fs') as Files
  private readonly folder: string
  private readonly path: string
  private warned = false
  private closed = false

  constructor(folder: string) {
    const paths = builtin('node:path') as typeof import('node:path')
    // Resolved now, since the process may change its directory. Containers and threads share process ids.
    this.folder = paths.resolve(folder)
    this.path = paths.join(this.folder, `forbear-${process.pid}-${crypto.randomUUID().slice(0, 13)}.json`)
  }

  /** Leaves the disk's work to another thread. Resolves to whether the file now has the text. */
  async replace(text: string): Promise<boolean> {
    const { files } = this
    const draft = `${this.path}.tmp`
    try {
      await files.promises.mkdir(this.folder, { recursive: true })
      await files.promises.writeFile(draft, text)
      // In this thread, so that it cannot overtake the last write, which is made at exit.
      if (this.closed) files.rmSync(draft)
      else files.renameSync(draft, this.path)
      return true
    } catch (error) {
      this.warnOnce(error)
      return false
    }
  }

  replaceNow(text: string): void {
    const { files } = this
    const draft = `${this.path}.now.tmp`
    try {
      files.mkdirSync(this.folder, { recursive: true })
      files.writeFileSync(draft, text)
      files.renameSync(draft, this.path)
    } catch (error) {
      this.warnOnce(error)
    }
  }

  close(text: string): void {
    this.closed = true
    this.replaceNow(text)
  }

  private warnOnce(error: unknown): void {
    if (this.warned) return
    this.warned = true
    const problem = `Cannot write observations to ${this.folder}: ${(error as Error).message}`
    warn('FORBEAR_OBSERVE_FAILED', `${problem}. Calls are not affected. Set FORBEAR_OBSERVE to a writable folder.`)
  }
}
