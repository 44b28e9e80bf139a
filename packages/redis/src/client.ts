import { invalidOption, isObject } from '@forbear/core/internal'

/** A client, cluster, pool or sentinel from the `redis` package. */
interface NodeRedisClient {
  readonly isOpen: boolean
  readonly isReady?: boolean
  evalSha(sha: string, options: { keys: string[]; arguments: string[] }): Promise<unknown>
  eval(script: string, options: { keys: string[]; arguments: string[] }): Promise<unknown>
}

/** A `Redis` or `Cluster` from the `ioredis` package. */
interface IoRedisClient {
  readonly status: string
  evalsha(sha: string, keyCount: number, ...keysAndArguments: string[]): Promise<unknown>
  eval(script: string, keyCount: number, ...keysAndArguments: string[]): Promise<unknown>
}

export type RedisClient = NodeRedisClient | IoRedisClient

/** The little that the store needs of either client. */
export interface Connection {
  /** False while a command would only sit in the client's offline queue. */
  isReady(): boolean
  evalSha(sha: string, key: string, args: string[]): Promise<unknown>
  eval(script: string, key: string, args: string[]): Promise<unknown>
}

/** Tells the clients apart by shape, so that neither is imported. */
export function connectionOf(client: unknown): Connection {
  if (isNodeRedis(client)) {
    return {
      isReady: () => client.isReady ?? client.isOpen,
      evalSha: (sha, key, args) => client.evalSha(sha, { keys: [key], arguments: args }),
      eval: (script, key, args) => client.eval(script, { keys: [key], arguments: args }),
    }
  }
  if (isIoRedis(client)) {
    // Hardly anyone awaits its first connection, and under `lazyConnect` it takes a command to start one.
    let starting = true
    const isReady = (): boolean => {
      starting &&= ['wait', 'connecting', 'connect'].includes(client.status)
      return starting || client.status === 'ready'
    }
    return {
      isReady,
      evalSha: (sha, key, args) => client.evalsha(sha, 1, key, ...args),
      eval: (script, key, args) => client.eval(script, 1, key, ...args),
    }
  }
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
