import { Cluster, Redis } from 'ioredis'
import { createClient, createClientPool, createCluster, RESP_TYPES } from 'redis'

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
  'ioredis that connects lazily and returns numbers as text': async (port: number) => {
    const client = new Redis({ host, port, lazyConnect: true, stringNumbers: true }).on('error', ignore)
    return { client, close: () => client.disconnect() }
  },
}

export const clusterClients = {
  redis: async (port: number) => {
    const client = createCluster({ rootNodes: [{ socket: { host, port } }] }).on('error', ignore)
    await client.connect()
    return { client, close: () => client.destroy() }
  },
  ioredis: async (port: number) => {
    const client = new Cluster([{ host, port }], { lazyConnect: true }).on('error', ignore)
    await client.connect()
    return { client, close: () => client.disconnect() }
  },
}
