// Resuming where the transport adds something of its own. `interceptHttp` is process-wide, so these run one at a time.
import http from 'node:http'
import { buffer } from 'node:stream/consumers'
import { createPolicy } from '@forbear/core'
import { wrapFetch } from '@forbear/fetch'
import axios from 'axios'
import got from 'got'
import { expect, onTestFinished } from 'vitest'
import { clients, readText } from '../conformance/clients.js'
import { fileOf, hashOf, startFileServer, type Step } from '../conformance/file-server.js'
import { clientNamed, failure, until } from '../conformance/harness.js'
import { eventsOf, responseTo, test } from '../conformance/http-scene.js'
import { makeCertificate } from '../conformance/transport/certificate.js'

const FILE = fileOf(100_000)
const RESUME = { retry: { resume: true }, backoff: { baseMs: 1 } }
const tls = makeCertificate()

async function files(...script: Step[]) {
  const server = await startFileServer(FILE, script)
  onTestFinished(() => server.close())
  return server
}

/** Resets the connection each time that a further thousand bytes have been read, for as long as the server is waiting. */
async function readThroughResets(body: AsyncIterable<Uint8Array>, server: Awaited<ReturnType<typeof files>>) {
  const chunks: Uint8Array[] = []
  for await (const chunk of body) {
    chunks.push(chunk)
    if (server.isWaiting() && Buffer.concat(chunks).length === 1_000 * server.requests.length) server.cut('reset')
  }
  return hashOf(Buffer.concat(chunks))
}

const cutAtOnce = { fault: 'truncate', headers: { etag: '"1"' }, body: 'abcd', afterBytes: 0 } as const
const rest = {
  status: 206,
  headers: { etag: '"1"', 'content-range': 'bytes 0-3/4', 'content-length': '4' },
  body: 'abcd',
}

test.for(clients)('$name resumes over TLS, in a pool of one connection', async (kind, { serve, connect }) => {
  const server = await serve([cutAtOnce, rest, { body: 'next' }], { tls })
  const client = connect(kind, createPolicy(RESUME), { ca: tls.cert, connections: 1 })
  expect(await readText((await client.stream(server.url)).body)).toBe('abcd')
  expect((await client.request(server.url)).body).toBe('next')
})

test("got's own TLS options reach the request for the rest", async ({ serve, connect }) => {
  const server = await serve([cutAtOnce, rest], { tls })
  const native = { https: { certificateAuthority: tls.cert } }
  const { body } = await connect(clientNamed('got'), createPolicy(RESUME)).stream(server.url, { native })
  expect(await readText(body)).toBe('abcd')
})

test('a resumed request of node:http has the events of one that never broke', async ({ intercept }) => {
  const { url, server } = await intercept([cutAtOnce, rest], RESUME)
  expect(await eventsOf(http.get(url))).toEqual(['finish', 'response', 'close'])
  expect(server.requests).toHaveLength(2)
})

test('a response of node:http is complete once it has been resumed', async ({ intercept }) => {
  const response = await responseTo(http.get((await intercept([cutAtOnce, rest], RESUME)).url))
  expect([await readText(response), response.complete, response.statusCode]).toEqual(['abcd', true, 200])
})

test("the caller's own timeout still fires while node:http is resuming", async ({ intercept }) => {
  const { url, server } = await intercept([cutAtOnce, { fault: 'hang' }], RESUME)
  const request = http.get(url, { agent: false }).setTimeout(1_000, () => request.destroy(new Error('too slow')))
  await failure(readText(await responseTo(request)))
  expect(server.requests).toHaveLength(2)
  await until(() => server.openSockets === 0)
})

test.for([
  ['axios', async (url: string) => (await axios.get(url, { responseType: 'stream', proxy: false })).data],
  ['got', async (url: string) => got.stream(url)],
] as const)('interceptHttp resumes beneath an %s that has no adapter', async ([, open], { intercept }) => {
  await intercept([200], { ...RESUME, outerLayer: false })
  const server = await files({ bytes: 1_000 }, { bytes: 1_000 })
  expect(await readThroughResets(await open(server.url), server)).toBe(hashOf(FILE))
})

test("wrapFetch resumes through a fetch that is not Node's own, and behind a redirect", async () => {
  const server = await files({ bytes: 1_000 }, { bytes: 1_000 })
  const front = await files(...Array<Step>(3).fill({ status: 302, headers: { location: server.url } }))
  const wrapped = wrapFetch((...args: Parameters<typeof fetch>) => fetch(...args), createPolicy(RESUME))
  expect(await readThroughResets((await wrapped(front.url)).body!, server)).toBe(hashOf(FILE))
})

test.for(clients)(
  'through $name, a connection that breaks with every byte in hand loses nothing',
  async (kind, { connect }) => {
    // Its last chunk fills the reader's buffer, so undici has not yet seen that the body is over.
    const server = await files({ bytes: 65_536 })
    const { body } = await connect(kind, createPolicy(RESUME)).stream(server.url, {
      headers: { range: 'bytes=0-65535' },
    })
    server.cut()
    await until(() => server.requests[0].socket.writableFinished)
    // A round trip gives the client time to hear of it.
    await connect(kind, null).request(server.url)
    expect(hashOf(await buffer(body))).toBe(hashOf(FILE.subarray(0, 65_536)))
  },
)

test.for(['got', 'node:http'] as const)(
  'a reset after the last byte loses nothing that %s has yet to read',
  async (name, { connect }) => {
    const server = await files({ bytes: 1_000 })
    const policy = createPolicy(RESUME)
    let ended = false
    policy.on('call:end', () => (ended = true))
    const call = { headers: { range: 'bytes=0-1999' } }
    const { body } = await connect(clientNamed(name), policy).stream(server.url, call)
    server.cut()
    await until(() => ended)
    server.requests[1].socket.resetAndDestroy()
    await until(() => server.openSockets() === 0)
    expect(hashOf(await buffer(body))).toBe(hashOf(FILE.subarray(0, 2_000)))
  },
)
