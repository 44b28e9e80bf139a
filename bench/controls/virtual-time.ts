// A worker that runs the real engine on a seeded virtual clock, so these figures are the same on every machine.
import { createPolicy, jitteredInterval } from '@forbear/core'
import { createVirtualClock } from '@forbear/testing'
import { lognormal } from '../harness/statistics.js'

const CALLS_PER_SECOND = 100
/** The default `falseTimeoutRate` needs 1,000 answers before it sets any timeout. */
const WARM_UP_SECONDS = 60

export interface Latency {
  medianMs: number
  sigma: number
  /** How many times slower the server becomes, for good, after the warm-up. */
  slowdown: number
}

/** The share of healthy attempts that were cut, among those begun in the `seconds` from `skipSeconds` after warm-up. */
export async function falseTimeouts({ medianMs, sigma, slowdown }: Latency, skipSeconds: number, seconds: number) {
  const clock = createVirtualClock()
  const policy = createPolicy({ clock, adaptiveTimeout: true })
  const countFromMs = (WARM_UP_SECONDS + skipSeconds) * 1000
  let attempts = 0
  let cut = 0
  policy.on('attempt:end', ({ errorCode, durationMs }) => {
    if (clock.now() - durationMs < countFromMs) return
    attempts++
    if (errorCode === 'FORBEAR_TIMEOUT') cut++
  })
  const operation = () =>
    clock.sleep(
      lognormal(() => clock.random(), medianMs, sigma) * (clock.now() < WARM_UP_SECONDS * 1000 ? 1 : slowdown),
    )
  while (clock.now() < countFromMs + seconds * 1000) {
    policy.execute(operation, { idempotent: true }).catch(() => {})
    await clock.advance(1000 / CALLS_PER_SECOND)
  }
  await clock.runAll()
  return { rate: cut / attempts, timeoutMs: policy.snapshot().origins[0]?.latency[0]?.suggestedTimeoutMs }
}

/** The most runs in any second of the clock, when every host starts a one-minute interval at the same moment. */
export async function busiestSecond(hosts: number, keyed: boolean): Promise<number> {
  const clock = createVirtualClock()
  const runs = Array.from({ length: 60 }, () => 0)
  const task = () => runs[Math.floor(clock.now() / 1000)]!++
  const stops = Array.from({ length: hosts }, (_, host) =>
    jitteredInterval(task, { intervalMs: 60_000, clock, key: keyed ? `web-${host}` : undefined }),
  )
  await clock.advance(59_999.999)
  for (const stop of stops) stop()
  const total = runs.reduce((sum, each) => sum + each)
  if (total !== hosts) throw new Error(`${hosts} hosts ran ${total} times in one interval`)
  return Math.max(...runs)
}
