import { warn } from '@forbear/core/internal'
import type { Connection } from './connection.js'
import { slotOf } from './slot.js'

/** A `Redis` or `Cluster` from the `ioredis` package. */
export interface IoRedisClient {
  readonly status: string
  evalsha(sha: string, keyCount: number, ...keysAndArguments: string[]): Promise<unknown>
  eval(script: string, keyCount: number, ...keysAndArguments: string[]): Promise<unknown>
}

interface Cluster extends IoRedisClient {
  readonly options: { readonly keyPrefix?: string }
  /** The addresses that serve each slot, the primary's first. */
  readonly slots: readonly (readonly string[] | undefined)[]
  nodes(): readonly { readonly options: { readonly host: string; readonly port: number } }[]
  refreshSlotsCache(): void
}

export function ioRedisConnection(client: IoRedisClient): Connection {
  const connection: Connection = {
    isReady: readinessOf(client),
    serverOf: () => client,
    evalSha: (sha, key, args) => client.evalsha(sha, 1, key, ...args),
    eval: (script, key, args) => client.eval(script, 1, key, ...args),
  }
  if (!isCluster(client)) return connection
  return { ...connection, serverOf: (key) => primaryOf(client, key), findServers: () => client.refreshSlotsCache() }
}

function readinessOf(client: IoRedisClient): () => boolean {
  // Hardly anyone awaits its first connection, so commands may wait for that one.
  let starting = true
  let warned = false
  return () => {
    const { status } = client
    if (status !== 'wait') {
      starting &&= status === 'connecting' || status === 'connect'
      return starting || status === 'ready'
    }
    // A command would start the connection, and the application's own `connect()` would then reject.
    if (!warned) {
      warn(
        'FORBEAR_REDIS',
        'The ioredis client has lazyConnect, so the retry quota is local until you call its connect().',
      )
    }
    warned = true
    return false
  }
}

function isCluster(client: IoRedisClient): client is Cluster {
  return 'refreshSlotsCache' in client && 'slots' in client
}

function primaryOf(cluster: Cluster, key: string): object {
  const address = cluster.slots[slotOf((cluster.options.keyPrefix ?? '') + key)]?.[0]
  return cluster.nodes().find(({ options }) => `${options.host}:${options.port}` === address) ?? cluster
}
