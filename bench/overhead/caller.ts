// A worker that makes successful calls through one subject, and says how much CPU they took.
import { Session } from 'node:inspector/promises'
import { byWorkers } from '../harness/load.js'
import { setUp, type Subject } from '../subjects/index.js'
import { machineLoop } from './machine.js'

export interface Workload {
  subject: Subject | 'machine'
  /** Calls go to each in turn. */
  urls: string[]
  inFlight: number
}

let run: (calls: number) => unknown
let fewestCalls: number
let microsPerCall: number
let cpuMark = 0

/** The JIT promotes by how often code has run, so every subject gets the same count, and cheap ones get more. */
export async function warmUp({ subject, urls, inFlight }: Workload, calls: number): Promise<void> {
  if (subject === 'machine') {
    run = machineLoop(urls, inFlight)
  } else {
    const send = await setUp(subject)
    let turn = 0
    run = (count) => byWorkers(inFlight, count, () => send(urls[turn++ % urls.length]!))
  }
  // Fewer, and a round would be all ramping up and down.
  fewestCalls = 4 * inFlight
  for (let step = 0; step < 10; step++) await measure(Math.max(inFlight, calls / 10))
  for (let step = 0; step < 5; step++) await round(calls / 200)
}

/** Works for about `ms` of CPU time. Returns microseconds a call. */
export function round(ms: number): Promise<number> {
  return measure(Math.max(fewestCalls, Math.round((ms * 1000) / microsPerCall)))
}

export async function profile(seconds: number) {
  const session = new Session()
  session.connect()
  await session.post('Profiler.enable')
  await session.post('Profiler.setSamplingInterval', { interval: 200 })
  await session.post('Profiler.start')
  for (const endAt = performance.now() + seconds * 1000; performance.now() < endAt;) await round(200)
  return (await session.post('Profiler.stop')).profile
}

/** Counts all threads, and from the end of the last round, so that work put off until idle time is charged too. */
async function measure(calls: number): Promise<number> {
  await run(calls)
  const { user, system } = process.cpuUsage()
  microsPerCall = Math.max(user + system - cpuMark, 1) / calls
  cpuMark = user + system
  return microsPerCall
}
