// Follows a JSON config file by reading it again and again. Change notifications would miss an editor that saves by
// renaming, Kubernetes swapping a symlink further up the path, and network file systems.

import { readFile } from 'node:fs/promises'
import { resolve } from 'node:path'
// Under jsdom the global timers are a browser's, which cannot be unreferenced.
import { clearTimeout, setTimeout } from 'node:timers'
import { debuglog } from 'node:util'
import type { PolicyOptions } from '@forbear/core'
import { isModulePath, parseOptions, warn } from '@forbear/core/internal'

const INTERVAL_MS = 1_000

/** Calls `use` with each new content of the file. It holds no process open. Returns a function that stops it. */
export function watchConfigFile(
  given: string,
  use: (options: PolicyOptions) => void,
  intervalMs: number = INTERVAL_MS,
): () => void {
  const path = resolve(given)
  if (isModulePath(path)) {
    warn('FORBEAR_CONFIG_WATCH', `${path} is a module, which is loaded only once. Only a JSON file can be watched.`)
    return () => {}
  }
  let applied: Buffer | undefined
  let fault: { message: string; count: number } | undefined
  let stopped = false

  async function check(): Promise<void> {
    try {
      const bytes = await readFile(path)
      if (!stopped && !applied?.equals(bytes)) apply(bytes)
      fault = undefined
    } catch (error) {
      onFault((error as Error).message)
    }
    if (!stopped) timer.refresh()
  }

  function apply(bytes: Buffer): void {
    use(parseOptions(bytes))
    if (applied) debuglog('forbear')('reloaded %s', path)
    applied = bytes
  }

  /** A file that was caught in the middle of a save is whole at the next look, and worth no warning. */
  function onFault(message: string): void {
    fault = { message, count: fault?.message === message ? fault.count + 1 : 1 }
    if (fault.count !== 2 || stopped) return
    warn('FORBEAR_CONFIG_WATCH', `Cannot use FORBEAR_CONFIG file ${path}, so the last options stay: ${message}`)
  }

  const timer = setTimeout(() => void check(), intervalMs).unref()
  return () => {
    stopped = true
    clearTimeout(timer)
  }
}
