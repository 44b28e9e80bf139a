import { setTimeout as sleep } from 'node:timers/promises'

/** Open loop: starts calls on a schedule, however the earlier ones are faring. */
export async function atRate<Result>(
  perSecond: number,
  calls: number,
  call: (index: number) => Promise<Result>,
): Promise<Result[]> {
  const startedAt = performance.now()
  const results: Promise<Result>[] = []
  for (let index = 0; index < calls; index++) {
    const waitMs = startedAt + (index * 1000) / perSecond - performance.now()
    if (waitMs > 0) await sleep(waitMs)
    results.push(call(index))
  }
  return Promise.all(results)
}

/** Closed loop: each worker starts its next call when its last one has ended. */
export async function byWorkers(workers: number, calls: number, call: (index: number) => unknown): Promise<void> {
  let next = 0
  const work = async () => {
    while (next < calls) await call(next++)
  }
  await Promise.all(Array.from({ length: workers }, work))
}

/** Like `Promise.all(items.map(task))`, with at most `limit` tasks running. */
export async function mapLimited<Item, Result>(
  items: readonly Item[],
  limit: number,
  task: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = []
  await byWorkers(limit, items.length, async (index) => (results[index] = await task(items[index]!)))
  return results
}

export function succeeds(call: Promise<unknown>): Promise<boolean> {
  return call.then(
    () => true,
    () => false,
  )
}
