// Sets a scene (a scripted server, a policy, a client) and takes it down when the test ends.
import { once } from 'node:events'
import net, { type LookupFunction } from 'node:net'
import { createPolicy, type Policy } from '@forbear/core'
import { SystemClock } from '@forbear/core/internal'
import { test as base, describe, vi } from 'vitest'
import {
  type FaultyServer,
  type FaultyServerOptions,
  type Script,
  startFaultyServer,
} from '../../packages/testing/src/server/faulty-server.js'
import { type Call, type Client, type ClientKind, clients, type Transport } from './clients.js'
import { shortenHolds } from './short-holds.js'

// These tests spend their time waiting, not computing.
vi.setConfig({ maxConcurrency: 20 })

/** A limit that a healthy loopback exchange stays within even on a very busy machine. */
export const LIMIT_MS = 1_000

/** Timers and `performance.now()` read the clock at different moments, so a wait can measure a little short. */
export const atLeast = (ms: number) => ms * 0.9

/** Tests run concurrently, so each cleans up through its own fixtures and never through a shared hook. */
export const testWithFullHolds = base.extend<{
  serve: (script: Script, options?: FaultyServerOptions) => Promise<FaultyServer>
  connect: (kind: ClientKind, policy: Policy | null, transport?: Transport) => Client
  scene: (kind: ClientKind, script: Script, options?: object, transport?: Transport) => Promise<Scene>
  /** An origin that refuses every connection. */
  refusing: string
}>({
  serve: async ({ onTestFinished }, use) => {
    await use(async (script, options) => {
      const server = await startFaultyServer(script, options)
      onTestFinished(() => server.close())
      return server
    })
  },
  connect: async ({ onTestFinished }, use) => {
    await use((kind, policy, transport) => {
      const client = kind.create(policy, transport)
      onTestFinished(() => client.close())
      return client
    })
  },
  // A port that was merely closed could be taken by another test's server. The local end of an open connection stays
  // ours, and nothing listens on it.
  refusing: async ({ serve }, use) => {
    const { port } = new URL((await serve([200])).url)
    const socket = net.connect({ host: '127.0.0.1', localAddress: '127.0.0.1', port: Number(port) })
    await once(socket, 'connect')
    socket.on('error', () => {})
    await use(`http://127.0.0.1:${socket.localPort}`)
    socket.destroy()
  },
  scene: async ({ serve, connect }, use) => {
    await use(async (kind, script, options, transport) => {
      const server = await serve(script)
      const policy = createPolicy(options)
      const client = connect(kind, policy, transport)
      return {
        server,
        policy,
        client,
        events: watch(policy),
        request: (call, path = '/') => client.request(server.url + path, call),
        stream: (call, path = '/') => client.stream(server.url + path, call),
      }
    })
  },
})

/** The same, with the holds of last attempts cut short for the whole file. */
// oxlint-disable-next-line no-empty-pattern -- vitest reads a fixture's needs from this pattern
export const test = testWithFullHolds.extend('shortHolds', { scope: 'file', auto: true }, ({}, { onCleanup }) =>
  onCleanup(shortenHolds()),
)

export interface Scene {
  server: FaultyServer
  policy: Policy
  client: Client
  events: ReturnType<typeof watch>
  request(call?: Call, path?: string): ReturnType<Client['request']>
  stream(call?: Call, path?: string): ReturnType<Client['stream']>
}

/** Declares the same concurrent tests for every client, or for those that `applies` accepts. */
export function eachClient(declare: (kind: ClientKind) => void, applies = (_kind: ClientKind) => true) {
  for (const kind of clients.filter(applies)) describe.concurrent(kind.name, () => declare(kind))
}

export const clientNamed = (name: ClientKind['name']) => clients.find((kind) => kind.name === name)!

/** Records a policy's events. */
export function watch(policy: Policy) {
  const all: { type: string; event: any }[] = []
  const record = (type: any) => {
    const events: any[] = []
    policy.on(type, (event: any) => {
      events.push(event)
      all.push({ type, event })
    })
    return events
  }
  const ends = record('call:end')
  return {
    all,
    ends,
    attempts: record('attempt:start'),
    attemptEnds: record('attempt:end'),
    retries: record('retry'),
    /** The `call:end` of the only call made, once it has fired. */
    async end() {
      await until(() => ends.length > 0)
      if (ends.length > 1) throw new Error(`call:end fired ${ends.length} times`)
      return ends[0]
    },
  }
}

/** Waits for something that must happen soon, however busy the machine is. */
export const until = (condition: () => unknown) => vi.waitUntil(condition, { timeout: 20_000, interval: 5 })

/** The error that `pending` must reject with. */
export const failure = (pending: Promise<unknown>): Promise<any> =>
  pending.then(
    (value: any) => Promise.reject(new Error(`Expected a rejection, but it resolved (status ${value?.status})`)),
    (error: unknown) => error,
  )

/** An error and its causes, outermost first. */
export const causes = (error: any): any[] => (error ? [error, ...causes(error.cause)] : [])

/** Our own error, wherever the client has nested it. */
export const ours = (error: unknown) => causes(error).find(({ name }) => name === 'ForbearError')

/** The time between each request and the next. */
export const gaps = ({ requests }: FaultyServer) =>
  requests.slice(1).map((request, i) => request.arrivedAt - requests[i].arrivedAt)

/** A clock that runs `speed` times faster than real time, for reaching a default limit without waiting for it. */
export const fastClock = (speed: number) => new SystemClock(speed)

/** A DNS stub. Each step is an error code, `'hang'`, or `'ok'` for 127.0.0.1; the last repeats. */
export function scriptedLookup(...steps: string[]): LookupFunction {
  let asked = 0
  return (hostname, options, callback) => {
    const step = steps[Math.min(asked++, steps.length - 1)]
    if (step === 'hang') return
    const error = Object.assign(new Error(`getaddrinfo ${step} ${hostname}`), { code: step, syscall: 'getaddrinfo' })
    setImmediate(() => {
      if (step !== 'ok') callback(error, '')
      else if (options.all) callback(null, [{ address: '127.0.0.1', family: 4 }])
      else callback(null, '127.0.0.1', 4)
    })
  }
}

/** A server's URL under a name that only a DNS stub can resolve. */
export const byName = ({ url }: FaultyServer) => url.replace('127.0.0.1', 'service.test')

/** How long `work` took, and what it gave. */
export async function timed<T>(work: () => Promise<T>): Promise<[number, T]> {
  const began = performance.now()
  const result = await work()
  return [performance.now() - began, result]
}

/** The key that each request carried. */
export const keysAt = ({ requests }: FaultyServer, header = 'idempotency-key') =>
  requests.map(({ headers }) => headers[header])

/** What a caller can tell an error by, at every level of `cause`. */
export const shapeOf = (error: unknown) =>
  causes(error).map(({ constructor, name, code }) => ({ constructor, name, code }))
