// Four ways for a server to fail. Each starts a server of its own, sends it real requests and counts what happened.
import { setTimeout as sleep } from 'node:timers/promises'
import { startFaultyServer } from 'forbear/testing'
import { type ClientName, clientNames, type Send } from './setups.js'

/** Calls a second. */
export const BUSY = 200
export const QUIET = 2

interface Call {
  client: ClientName
  path: string
  succeeded: boolean
}

/** Three attempts in ten, at random, answer 503. */
export async function flaky(send: Send) {
  const server = await startFaultyServer(() => (Math.random() < 0.3 ? 503 : 200))
  const calls = await steadyTraffic(send, server.url, 1.5)
  await server.close()
  return { successRate: successRate(calls) }
}

/** Everything answers 503 for one second, and then the server is well again. */
export async function blip(send: Send, perSecond: number) {
  const caught = new Set<string>()
  let endsAt: number | undefined
  const server = await startFaultyServer(({ path, arrivedAt }) => {
    endsAt ??= arrivedAt + 1000
    if (arrivedAt >= endsAt) return 200
    caught.add(path)
    return 503
  })
  const calls = await steadyTraffic(send, server.url, 2, perSecond)
  await server.close()
  return { successRate: successRate(calls.filter(({ path }) => caught.has(path))) }
}

/** Everything answers 503, and no retry can help: each is only more load on a server that is trying to get up. */
export async function outage(send: Send) {
  const server = await startFaultyServer([503])
  const calls = await steadyTraffic(send, server.url, 2)
  await server.close()
  const retriesBy = (name: ClientName) =>
    server.requests.filter(({ path }) => path.startsWith(`/${name}/`)).length -
    calls.filter(({ client }) => client === name).length
  return { origin: server.url, calls: calls.length, attempts: server.requests.length, retriesBy }
}

/** The card is charged, but the connection breaks before the receipt arrives. Each client pays for one order. */
export async function lostPayment(send: Send) {
  const orders = new Set<string>()
  const keys = new Set<unknown>()
  let charges = 0
  const server = await startFaultyServer(({ path, headers }) => {
    // As payment APIs do, it answers a key that it has seen before without charging again.
    const key = headers['idempotency-key']
    if (key === undefined || !keys.has(key)) charges++
    keys.add(key)
    if (orders.has(path)) return { body: 'receipt' }
    orders.add(path)
    return { fault: 'reset' }
  })
  const paid = await Promise.all(clientNames.map((client) => send(client, 'POST', `${server.url}/payments/${client}`)))
  await server.close()
  return { timesCharged: charges / paid.length, successRate: paid.filter(Boolean).length / paid.length }
}

/** Starts calls at a steady rate, as users would, however the earlier ones are faring. The clients take turns. */
async function steadyTraffic(send: Send, origin: string, seconds: number, perSecond = BUSY): Promise<Call[]> {
  const startedAt = performance.now()
  const calls: Promise<Call>[] = []
  for (let index = 0; index < seconds * perSecond; index++) {
    await sleep(Math.max(0, startedAt + (index * 1000) / perSecond - performance.now()))
    const client = clientNames[index % clientNames.length]!
    const path = `/${client}/${index}`
    calls.push(send(client, 'GET', origin + path).then((succeeded) => ({ client, path, succeeded })))
  }
  return Promise.all(calls)
}

function successRate(calls: Call[]): number {
  return calls.filter(({ succeeded }) => succeeded).length / calls.length
}
