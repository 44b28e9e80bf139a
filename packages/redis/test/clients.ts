import { Cluster, Redis } from 'ioredis'
import { createClient, createClientPool, createCluster, RESP_TYPES } from 'redis'
import { createClient as createClient4, createCluster as createCluster4 } from 'redis4'

const host = '127.0.0.1'
const ignore = () => {}
const socketAt = (port: number) => ({ host, port, reconnectStrategy: 20 })

export async function nodeRedis(port: number) {
  const client = await createClient({ socket: socketAt(port) })
    .on('error', ignore)
    .connect()
  return { client, close: () => client.destroy() }
}

export async function ioRedis(port: number) {
  const client = new Redis({ host, port, lazyConnect: true, retryStrategy: () => 20 }).on('error', ignore)
  await client.connect()
  return { client, close: () => client.disconnect() }
}

async function nodeRedis4(port: number, legacyMode: boolean) {
  const client = createClient4({ socket: socketAt(port), legacyMode }).on('error', ignore)
  await client.connect()
  return { client, close: () => client.disconnect() }
}

export const plainClients = { redis: nodeRedis, ioredis: ioRedis }

export const otherClients = {
  'a redis pool': async (port: number) => {
    const client = createClientPool({ socket: socketAt(port) }).on('error', ignore)
    await client.connect()
    return { client, close: () => client.destroy() }
  },
  'redis returning buffers': async (port: number) => {
    const { client, close } = await nodeRedis(port)
    return { client: client.withTypeMapping({ [RESP_TYPES.BLOB_STRING]: Buffer }), close }
  },
  'ioredis that is still connecting and returns numbers as text': async (port: number) => {
    const client = new Redis({ host, port, stringNumbers: true }).on('error', ignore)
    return { client, close: () => client.disconnect() }
  },
  'redis 4': (port: number) => nodeRedis4(port, false),
  'redis 4 in legacyMode': (port: number) => nodeRedis4(port, true),
}

/** Where the client has a `keyPrefix` it is set, since that moves each key to another slot. */
export const clusterClients = {
  redis: async (port: number) => {
    const client = createCluster({ rootNodes: [{ socket: { host, port } }], keyPrefix: 'redis:' }).on('error', ignore)
    await client.connect()
    return { client, close: () => client.destroy() }
  },
  ioredis: async (port: number) => {
    const client = new Cluster([{ host, port }], { lazyConnect: true, keyPrefix: 'ioredis:' }).on('error', ignore)
    await client.connect()
    return { client, close: () => client.disconnect() }
  },
  'redis 4': async (port: number) => {
    const client = createCluster4({ rootNodes: [{ socket: { host, port } }] }).on('error', ignore)
    await client.connect()
    return { client, close: () => client.disconnect() }
  },
}
