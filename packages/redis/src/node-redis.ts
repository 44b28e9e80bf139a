import type { Connection } from './connection.js'
import { slotOf } from './slot.js'

/** A client, cluster, pool or sentinel from the `redis` package. */
export interface NodeRedisClient {
  readonly isOpen: boolean
  readonly isReady?: boolean
  evalSha(sha: string, options: { keys: string[]; arguments: string[] }): Promise<unknown>
  eval(script: string, options: { keys: string[]; arguments: string[] }): Promise<unknown>
}

/** In version 4's `legacyMode` the commands take callbacks, and those that return promises are under `v4`. */
interface MaybeLegacy extends NodeRedisClient {
  readonly options?: { readonly legacyMode?: boolean }
  readonly v4?: NodeRedisClient
}

interface NodeClient {
  ping(): Promise<unknown>
}

interface Cluster extends NodeRedisClient {
  readonly slots: readonly ({ readonly master: object } | undefined)[]
  readonly masters: readonly { readonly client?: NodeClient }[]
  sendCommand(firstKey: string, isReadonly: boolean, args: string[]): Promise<unknown>
  /** These two are not public, and have no public counterpart. Version 4 has neither. */
  readonly _keyPrefix?: { toString(): string }
  readonly _slots?: { rediscover?(askFirst: NodeClient): Promise<void> }
}

export function nodeRedisConnection(client: MaybeLegacy): Connection {
  const commands = (client.options?.legacyMode && client.v4) || client
  const connection: Connection = {
    isReady: () => client.isReady ?? client.isOpen,
    serverOf: () => client,
    evalSha: (sha, key, args) => commands.evalSha(sha, { keys: [key], arguments: args }),
    eval: (script, key, args) => commands.eval(script, { keys: [key], arguments: args }),
  }
  return isCluster(client) ? { ...connection, ...clusterParts(client) } : connection
}

function isCluster(client: NodeRedisClient): client is Cluster {
  return 'masters' in client && 'slots' in client
}

function clusterParts(cluster: Cluster): Partial<Connection> {
  const serverOf = (key: string): object =>
    cluster.slots[slotOf((cluster._keyPrefix?.toString() ?? '') + key)]?.master ?? cluster
  const isVersion4 = 'commandsExecutor' in cluster
  if (!isVersion4) return { serverOf, findServers: serverFinder(cluster) }
  // Its own `eval` overlooks the key and picks a node at random, and each MOVED makes it read the whole topology.
  const routed = (command: string) => (script: string, key: string, args: string[]) =>
    cluster.sendCommand(key, false, [command, script, '1', key, ...args])
  return { serverOf, evalSha: routed('EVALSHA'), eval: routed('EVAL') }
}

/** Does what the client does after a MOVED. That has no timeout, so it is pointed at a node that has just answered. */
function serverFinder(cluster: Cluster): () => Promise<void> {
  const pinging = new WeakSet<NodeClient>()
  async function answering(node: NodeClient): Promise<NodeClient> {
    pinging.add(node)
    await node.ping().finally(() => pinging.delete(node))
    return node
  }
  return async () => {
    try {
      const nodes = cluster.masters.flatMap(({ client }) => (client && !pinging.has(client) ? client : []))
      const node = await Promise.any(nodes.map(answering))
      if (cluster.isOpen) await cluster._slots?.rediscover?.(node)
    } catch {
      // The origins stay local, and a later use searches again.
    }
  }
}
