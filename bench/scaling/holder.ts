// A worker that starts calls which never end, and weighs its heap.
import { getHeapSpaceStatistics } from 'node:v8'
import { machine } from '../overhead/machine.js'
import { setUp, type Subject } from '../subjects/index.js'

const held: unknown[] = []
let start: (url: string) => unknown

export async function prepare(subject: Subject | 'machine'): Promise<void> {
  // The timers run as they do by default, but on a slow machine they must not fire before the weighing.
  start = subject === 'machine' ? machine() : await setUp(subject, { timeout: { connectMs: 6e5, attemptMs: 6e5 } })
}

export function hold(url: string, calls: number): void {
  for (let index = 0; index < calls; index++) held.push(start(url))
}

/** Compiled code grows with warmth, not with calls, so it is left out. */
export function weigh(): number {
  for (let pass = 0; pass < 3; pass++) gc!()
  const spaces = getHeapSpaceStatistics().filter(({ space_name }) => !space_name.startsWith('code'))
  return spaces.reduce((sum, { space_used_size }) => sum + space_used_size, 0)
}
