// A worker that makes batches of successful calls, and marks each one's start and end for callgrind.
import { uptime } from 'node:os'
import { setFlagsFromString } from 'node:v8'
import { byWorkers } from '../harness/load.js'
import { setUp, type Subject } from '../subjects/index.js'

/** valgrind on a busy machine can stall for longer than a default limit. These keep the defaults' order. */
const LONG_LIMITS = { timeout: { connectMs: 30_000, attemptMs: 50_000 } }

let makeCalls: (calls: number) => Promise<void>

export async function prepare(subject: Subject, url: string, inFlight: number): Promise<void> {
  const send = await setUp(subject, LONG_LIMITS)
  makeCalls = (calls) => byWorkers(inFlight, calls, () => send(url))
}

/** callgrind ends a part whenever libuv is asked for the uptime, which nothing else here does. */
export async function run(calls: number): Promise<void> {
  uptime()
  await makeCalls(calls)
  uptime()
}

/** The compiler's own work is no part of a call. */
export function stopOptimising(): void {
  setFlagsFromString('--no-maglev')
  setFlagsFromString('--no-turbofan')
}
