// What is kept in the store. Old and new releases run side by side in a fleet, so the key and the meaning of its fields
// are fixed for good: a change may only add a field, or start a `v2` key beside this one.

import { createHash } from 'node:crypto'
import { PROBE_INTERVAL_MS } from '@forbear/core/internal'

/** A key outlives its refill by this much, which covers the probe lease. */
const MIN_TTL_MS = 1_000
/** Ends the key of a bucket that time refills slowly, or never. */
const MAX_TTL_MS = 3_600_000

/** The origin comes last because it is the one part that may hold any character. */
export function keyOf(prefix: string, origin: string, partition: string | undefined): string {
  const part = partition === undefined ? '-' : createHash('sha256').update(partition).digest('hex').slice(0, 32)
  return `${prefix}:quota:v1:${part}:${origin}`
}

/** One atomic step on a bucket: refill by time, apply `change`, then grant what is wanted if possible. */
export interface Update {
  readonly capacity: number
  readonly perSecond: number
  /** Tokens earned since the last update, less those spent while the store was away. */
  readonly change: number
  /** Whether anything succeeded since the last update, which puts off the fleet's next probe. */
  readonly succeeded: boolean
  /** Tokens to take, or the lease on a probe. */
  readonly want: number | 'probe' | 'nothing'
}

export interface Reply {
  /** `expired`: the update arrived too late, and nothing was changed. */
  readonly verdict: 'granted' | 'denied' | 'expired'
  readonly tokens: number
  readonly serverTime: number
}

// It writes even when nothing changed. A server that can only read, being a replica or out of memory, then fails every
// update alike, rather than report a full bucket that nobody can draw on.
export const SCRIPT: string = `
local capacity, perSecond, change = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local succeeded, want, expiresAt = ARGV[4] == 'true', ARGV[5], tonumber(ARGV[6])
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
if expiresAt and now > expiresAt then return {'expired', '0', now} end

local stored = redis.call('HMGET', KEYS[1], 'tokens', 'countedAt', 'quietSince')
local function field(index, default)
  local value = tonumber(stored[index])
  return value and value >= 0 and value < math.huge and value or default
end
local refill = math.max(0, now - field(2, now)) * perSecond / 1000
local tokens = math.min(capacity, field(1, capacity) + refill)
tokens = math.max(0, math.min(capacity, tokens + change))
local quietSince = succeeded and now or field(3, 0)

local cost, granted = tonumber(want), false
if cost and tokens + 1e-9 >= cost then
  granted, tokens = true, math.max(0, tokens - cost)
elseif want == 'probe' and math.abs(now - quietSince) >= ${PROBE_INTERVAL_MS} then
  -- The distance either way, so that a clock set back does not stop all probes.
  granted, quietSince = true, now
end

local fullInMs = tokens < capacity and (capacity - tokens) / perSecond * 1000 or 0
redis.call('HSET', KEYS[1], 'tokens', tokens, 'countedAt', now, 'quietSince', quietSince)
redis.call('PEXPIRE', KEYS[1], math.ceil(math.min(fullInMs + ${MIN_TTL_MS}, ${MAX_TTL_MS})))
return {granted and 'granted' or 'denied', tostring(tokens), now}
`

export const SCRIPT_SHA: string = createHash('sha1').update(SCRIPT).digest('hex')

/** `expiresAt` is on the server's clock. */
export function encodeUpdate(update: Update, expiresAt: number | undefined): string[] {
  const { capacity, perSecond, change, succeeded, want } = update
  return [capacity, perSecond, change, succeeded, want, expiresAt ?? 'never'].map(String)
}

/** Goes through strings, as a client may be set to return buffers, or numbers as text. */
export function decodeReply(raw: unknown): Reply {
  const [verdict, tokens, serverTime] = Array.isArray(raw) ? raw.map(String) : []
  if (verdict !== 'granted' && verdict !== 'denied' && verdict !== 'expired') throw new Error('Unreadable reply')
  return { verdict, tokens: Number(tokens), serverTime: Number(serverTime) }
}
