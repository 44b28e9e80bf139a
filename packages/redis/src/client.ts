import { invalidOption, isObject } from '@forbear/core/internal'
import type { Connection } from './connection.js'
import { type IoRedisClient, ioRedisConnection } from './ioredis.js'
import { type NodeRedisClient, nodeRedisConnection } from './node-redis.js'

export type RedisClient = NodeRedisClient | IoRedisClient

/** Tells the clients apart by shape, so that neither is imported. */
export function connectionOf(client: unknown): Connection {
  if (isNodeRedis(client)) return nodeRedisConnection(client)
  if (isIoRedis(client)) return ioRedisConnection(client)
  throw invalidOption(`Invalid client: got ${describe(client)}, expected a client from the redis or ioredis package`)
}

function isNodeRedis(client: unknown): client is NodeRedisClient {
  return isObject(client) && typeof client.evalSha === 'function' && typeof client.isOpen === 'boolean'
}

function isIoRedis(client: unknown): client is IoRedisClient {
  return isObject(client) && typeof client.evalsha === 'function' && typeof client.status === 'string'
}

/** Never the value itself: the likeliest mistake is a URL, with its password. */
function describe(value: unknown): string {
  if (value === undefined || value === null) return String(value)
  if (!isObject(value)) return `a ${typeof value}`
  return typeof value.then === 'function' ? 'a promise (await it first)' : 'another kind of object'
}
