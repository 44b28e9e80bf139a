import { captureContext, runIn } from '../context/ambient.js'
import type { Clock as PublicClock } from '../base/public-clock.js'
import { aClock, aFunction, aSignal, aString, check, positiveMs, required } from '../config/validate.js'
import { type Clock, Timer } from '../base/clock.js'
import { systemClock } from '../base/system-clock.js'

/** What `jitteredInterval` takes. */
export interface JitteredIntervalOptions {
  /** The time between runs. */
  intervalMs: number
  /** Gives the same offset within the interval on every start, such as the host name. Default: a random offset. */
  key?: string | undefined
  /** Stops further runs. */
  signal?: AbortSignal | undefined
  /** Hears what a run threw. By default it goes to `console.error`. */
  onError?: ((error: unknown) => void) | undefined
  clock?: PublicClock | undefined
}

/**
 * Runs `task` once an interval, at an offset that spreads a fleet's runs evenly. Runs never overlap: a turn that falls
 * during a run is skipped. Like `setInterval`, it holds the process open. Returns a function that stops it.
 */
export function jitteredInterval(task: () => unknown, options: JitteredIntervalOptions): () => void {
  check(task, required(aFunction), 'task')
  const shape = { intervalMs: required(positiveMs), key: aString, signal: aSignal, onError: aFunction, clock: aClock }
  check(options ?? {}, shape, '')
  const { intervalMs, key, signal, onError = console.error } = options
  const clock = (options.clock as Clock | undefined) ?? systemClock
  const offsetMs = (key === undefined ? clock.random() : spread(key)) * intervalMs
  const context = captureContext()
  const timer = new Timer(clock, { onTimer: () => void runIn(context, run) }, 'limit')
  let stopped = false

  function schedule(soonestMs: number): void {
    const untilTurnMs = (((offsetMs - clock.date() - soonestMs) % intervalMs) + intervalMs) % intervalMs
    if (!stopped) timer.set(clock.now() + soonestMs + untilTurnMs)
  }

  async function run(): Promise<void> {
    const startedAt = clock.now()
    try {
      await task()
    } catch (error) {
      try {
        onError(error)
      } catch {}
    }
    // The wall clock can lag the timer, and must not make the same turn come twice.
    schedule(Math.max(0, startedAt + intervalMs / 2 - clock.now()))
  }

  function stop(): void {
    stopped = true
    timer.clear()
    signal?.removeEventListener('abort', stop)
  }

  if (signal?.aborted) return stop
  signal?.addEventListener('abort', stop)
  schedule(0)
  return stop
}

/** Hashes a key to a number from 0 up to 1. Every byte is mixed through, as host names often differ in one digit. */
function spread(key: string): number {
  let hash = 0x811c9dc5
  for (let index = 0; index < key.length + 2; index++) {
    hash = Math.imul(hash ^ (key.charCodeAt(index) || 0), 0x85ebca6b)
    hash ^= hash >>> 15
  }
  return (hash >>> 0) / 2 ** 32
}
