// A real cluster: three shards, of which the first has a replica.
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { slotOf } from '../src/slot.js'
import { clusterClients, ioRedis } from './clients.js'
import { eventually, member, sum } from './harness.js'
import { lacksRedis, startRedis } from './redis-server.js'

const SHARD_SLOTS = 5_462
const shardOfSlot = (slot: number) => Math.floor(slot / SHARD_SLOTS)

async function startNode() {
  const server = await startRedis({ cluster: true })
  return { ...server, admin: (await ioRedis(server.port)).client }
}
type Node = Awaited<ReturnType<typeof startNode>>

describe.skipIf(lacksRedis('the quota in a cluster'))('in a cluster', () => {
  let nodes: [Node, Node, Node, Node]

  beforeAll(async () => {
    nodes = await Promise.all([startNode(), startNode(), startNode(), startNode()])
    for (const [index, { admin }] of nodes.entries()) {
      await admin.call('CLUSTER', 'SET-CONFIG-EPOCH', index + 1)
      const first = index * SHARD_SLOTS
      if (index < 3) await admin.call('CLUSTER', 'ADDSLOTSRANGE', first, Math.min(first + SHARD_SLOTS, 16_384) - 1)
    }
    for (const { admin } of nodes) {
      for (const { port, busPort } of nodes) await admin.call('CLUSTER', 'MEET', '127.0.0.1', port, busPort!)
    }
    for (const { admin } of nodes) {
      await eventually(async () => expect(await admin.cluster('INFO')).toMatch(/state:ok.*known_nodes:4/s))
    }
    await nodes[3].admin.cluster('REPLICATE', await nodes[0].admin.cluster('MYID'))
  })

  afterAll(async () => {
    for (const { admin } of nodes) admin.disconnect()
    await Promise.all(nodes.map((node) => node.kill()))
  })

  async function connect(name: string) {
    const { client, close } = await clusterClients[name](nodes[1].port)
    onTestFinished(close)
    return client
  }

  test('a key’s slot is the one that the server gives', async () => {
    for (const key of ['', 'a', '{a}b', 'x{a}{b}', '{}a', '}{a', '{{a}}', 'http://[::1]:81', 'né{é}', '日本']) {
      expect([key, slotOf(key)]).toEqual([key, await nodes[1].admin.cluster('KEYSLOT', key)])
    }
  })

  test.each(Object.keys(clusterClients))('%s shares each bucket, and goes straight to its shard', async (name) => {
    const fleet = [member(await connect(name)), member(await connect(name))]
    await Promise.all(nodes.map(({ admin }) => admin.config('RESETSTAT')))
    for (const origin of ['a', 'b', 'c', 'd', 'https://{e}.example']) {
      expect(sum(await Promise.all(fleet.map(({ fail }) => fail(8, { name: origin }))))).toBe(5)
      await Promise.all(nodes.map(({ admin }) => admin.script('FLUSH')))
    }
    expect(fleet.flatMap(({ availability }) => availability)).toEqual([])
    for (const { admin } of nodes) expect(await admin.info('errorstats')).not.toContain('MOVED')
  })

  async function join(name: string) {
    const client = await connect(name)
    const joined = member(client, { store: { timeoutMs: 200 } })
    const keyOf = (origin: string) => `${name === 'redis 4' ? '' : `${name}:`}forbear:quota:v1:-:${origin}`
    const origins = Array.from({ length: 150 }, (_, index) => `origin-${index}`)
    const slots = await Promise.all(origins.map((origin) => nodes[1].admin.cluster('KEYSLOT', keyOf(origin))))
    const originsOn = (shard: number) => origins.filter((_, index) => shardOfSlot(slots[index]!) === shard)
    async function use(...names: string[]) {
      for (const origin of names) await joined.succeed({ name: origin })
      await joined.store.flush()
    }
    /** Resolves once a success of this origin's has been written to that node. */
    const reaches = (origin: string, { admin }: Node) =>
      eventually(async () => {
        await use(origin)
        expect(await admin.exists(keyOf(origin)), `${origin} through ${name}`).toBe(1)
      })
    return { name, client, originsOn, use, reaches }
  }

  // One failover serves every client, as it cannot be undone quickly.
  test('a silent shard costs only its own origins, which return after a failover', async () => {
    const members = await Promise.all(Object.keys(clusterClients).map(join))
    const [silent, second, third, replica] = nodes
    silent.freeze()
    await Promise.all(
      members.map(async ({ originsOn, use, reaches }) => {
        expect(originsOn(0).length).toBeGreaterThan(40)
        await use(...originsOn(0).slice(1))
        await reaches(originsOn(1)[0]!, second)
        await reaches(originsOn(2)[0]!, third)
      }),
    )

    await replica.admin.cluster('FAILOVER', 'TAKEOVER')
    await Promise.all(
      members.map(async ({ name, client, originsOn, reaches }) => {
        // This client cannot be asked to look again. It does when a command of the application is redirected.
        if (name === 'redis 4') {
          await eventually(async () => {
            const [elsewhere, moved] = [1, 0].map((shard) => `forbear:quota:v1:-:${originsOn(shard)[0]}`)
            await client.sendCommand(elsewhere, false, ['EXISTS', moved]).catch(() => {})
            expect(client.slots[0].master.port).toBe(replica.port)
          })
        }
        await reaches(originsOn(0)[0]!, replica)
        await reaches(originsOn(0)[1]!, replica)
      }),
    )
  })
})
