import { TIMEOUT_HEADER } from '@forbear/core/internal'
import type { Request, Server } from './client.js'
import type { World } from './world.js'

/** One way across the network. */
export const HOP_MS = 5

export const USUAL_LATENCY_MS = 20

/** How long an ordinary answer takes, there and back. */
export function answerMs(world: World, meanMs: number = USUAL_LATENCY_MS): number {
  return meanMs * (0.75 + 0.5 * world.random())
}

/** Has unlimited capacity, and answers 503 whenever `fails` says so. */
export function failingWhen(world: World, fails: () => boolean, latencyMs?: number): Server {
  return (request) => request.respond(fails() ? 503 : 200, answerMs(world, latencyMs))
}

/** A server's token bucket, which starts full. The function says whether there is room for one more request. */
export function allowance(world: World, perSecond: number, burst: number): () => boolean {
  let tokens = burst
  let countedAt = 0
  return () => {
    tokens = Math.min(burst, tokens + ((world.now() - countedAt) * perSecond) / 1000)
    countedAt = world.now()
    if (tokens < 1) return false
    tokens--
    return true
  }
}

/** The time that the client says it will wait, if its policy has `propagate` on. */
export function timeLeftMs(request: Request): number {
  return Number(request.headers[TIMEOUT_HEADER] ?? Infinity)
}
