import type { PolicyOptions } from '../config/types.js'
import { validatePolicy } from '../config/validate.js'
import { withoutContext } from '../context/ambient.js'
import type { AllEvents, PolicyEvent } from '../contracts/events.js'
import { configOf, type Policy } from '../policy/policy.js'
import { OBSERVATIONS_FORMAT, OBSERVATIONS_VERSION, type ObservationsFile } from './format.js'
import { ProcessFile } from './process-file.js'
import { Tally } from './tally.js'
import { watchUncovered } from './uncovered.js'

/** A signal ends a process with no `exit` event, so a young one saves sooner: a short trial must leave something too. */
const FIRST_SAVE_MS = 1_000
const SAVE_EVERY_MS = 60_000

/** The options with `observeOnly` on, whatever they or their routes say. */
export function withObserveOnly(options: PolicyOptions): PolicyOptions {
  validatePolicy(options)
  return { ...options, observeOnly: true, routes: options.routes?.map((route) => ({ ...route, observeOnly: true })) }
}

/**
 * Keeps a file in `folder` with what the policy, or the default one, sees under `observeOnly`. It holds no process open.
 * Returns a function that saves for the last time, and stops.
 */
export function observeInto(folder: string, policy?: Policy): () => void {
  const { events } = configOf(policy)
  const tally = new Tally()
  const file = new ProcessFile(folder)
  const startedAt = new Date().toISOString()
  const text = (): string => {
    const contents: ObservationsFile = {
      format: OBSERVATIONS_FORMAT,
      version: OBSERVATIONS_VERSION,
      startedAt,
      writtenAt: new Date().toISOString(),
      overflow: tally.overflow,
      dependencies: tally.dependencies(),
    }
    return `${JSON.stringify(contents)}\n`
  }

  let timer: ReturnType<typeof setTimeout> | undefined
  let stopped = false
  let savedRevision = 0
  const saveAfter = (delayMs: number): void => {
    const save = async (): Promise<void> => {
      const { revision } = tally
      if (revision !== savedRevision && (await file.replace(text()))) savedRevision = revision
      if (!stopped) saveAfter(Math.min(2 * delayMs, SAVE_EVERY_MS))
    }
    timer = setTimeout(() => void save(), delayMs)
    // Deno's timers are numbers.
    if (typeof timer === 'number') (globalThis as unknown as DenoScope).Deno?.unrefTimer(timer)
    else timer.unref()
  }

  const stopListening = events.on('call:observed', (event: PolicyEvent) =>
    tally.addCall(event as unknown as AllEvents['call:observed']),
  )
  const stopWatching = watchUncovered((origin, method, transport) => tally.addUncovered(origin, method, transport))
  const stop = (): void => {
    if (stopped) return
    stopped = true
    clearTimeout(timer)
    stopListening()
    stopWatching()
    process.off('exit', stop)
    file.close(text())
  }
  // Written at once, so that a folder that cannot be written is reported while someone is still looking.
  file.replaceNow(text())
  process.on('exit', stop)
  withoutContext(() => saveAfter(FIRST_SAVE_MS))
  return stop
}

interface DenoScope {
  Deno?: { unrefTimer(id: number): void }
}
