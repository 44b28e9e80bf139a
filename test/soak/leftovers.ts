// What the process still holds once its calls are over.
import { getEventListeners } from 'node:events'
import { IncomingMessage } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Policy } from '@forbear/core'

/** Live memory in MB. It takes several collections, since `fetch` lets go of things in finalizers. */
export async function liveMegabytes(): Promise<number> {
  if (!globalThis.gc) throw new Error('The soak measures memory, so it needs node --expose-gc')
  for (let pass = 0; pass < 3; pass++) {
    await sleep(20)
    globalThis.gc()
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return (heapUsed + arrayBuffers) / 1e6
}

/**
 * With or without us, Node 26.10 keeps the socket in use if a request is destroyed while some of a body that has all
 * arrived is unread, and a loop or got 14 listens for `readable`.
 */
export function freeUnread({ body, raw }: { body: unknown; raw: unknown }): void {
  if (Number.parseInt(process.versions.node) < 26) return
  for (const each of [body, raw])
    if (each instanceof IncomingMessage && each.complete && !each.readableEnded) each.destroy()
}

/** Read before the clients are closed, which would hide a leak. A pool's idle sockets are not among active resources. */
export function leftovers(policy: Policy, signal: AbortSignal) {
  const active = process.getActiveResourcesInfo()
  const { waiting, retainedBytes, origins } = policy.snapshot()
  return {
    'sockets left in use': active.filter((type) => type === 'TCPSocketWrap').length,
    'timers left': active.filter((type) => type === 'Timeout').length,
    'abort listeners left': getEventListeners(signal, 'abort').length,
    'calls left waiting': waiting,
    'breaker probes left in flight': origins.reduce((sum, { breaker }) => sum + (breaker?.probing ?? 0), 0),
    'slots left in use': origins
      .flatMap(({ concurrency }) => concurrency)
      .reduce((sum, { inFlight }) => sum + inFlight, 0),
    'body bytes left retained': Math.abs(retainedBytes),
  }
}

/** Reads `counters` until they are all 0, or until they have had ample time to get there. */
export async function onceQuiet<Counters extends Record<string, number>>(
  counters: () => Counters | Promise<Counters>,
): Promise<Counters> {
  const giveUpAt = performance.now() + 5_000
  for (;;) {
    await liveMegabytes()
    const read = await counters()
    if (performance.now() > giveUpAt || Object.values(read).every((count) => count === 0)) return read
  }
}
