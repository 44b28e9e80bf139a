// DOWNLOAD_MB=200 runs this at full size, and prints each client's memory.
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import http from 'node:http'
import type { AddressInfo } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { createPolicy } from '@forbear/core'
import { expect, onTestFinished } from 'vitest'
import { clients } from '../conformance/clients.js'
import { fileOf } from '../conformance/file-server.js'
import { test, watch } from '../conformance/harness.js'
import { liveMegabytes } from '../soak/leftovers.js'

const MB = 1e6
const SIZE = Number(process.env.DOWNLOAD_MB ?? 48) * MB
const CUTS = [0.1, 0.5, 0.8].map((share) => share * SIZE + 1)
/** Its length is a prime, so a misplaced part of the file, which repeats it, would show. */
const PATTERN = fileOf(65_521)

function* bytesBetween(first: number, end: number) {
  for (let at = first; at < end;) {
    const chunk = PATTERN.subarray(at % PATTERN.length).subarray(0, end - at)
    at += chunk.length
    yield chunk
  }
}

const expected = createHash('sha256')
for (const chunk of bytesBetween(0, SIZE)) expected.update(chunk)

/** It writes only as fast as the client takes, so `sent` shows whether backpressure reaches it. */
async function startServer() {
  const progress = { requests: 0, sent: 0 }
  async function send({ headers }: http.IncomingMessage, response: http.ServerResponse) {
    const first = (progress.sent = Number(/\d+/.exec(headers.range ?? '0')))
    const end = CUTS[progress.requests++] ?? SIZE
    const part = headers.range && { 'content-range': `bytes ${first}-${SIZE - 1}/${SIZE}` }
    response.writeHead(part ? 206 : 200, { etag: '"1"', 'content-length': SIZE - first, ...part })
    for (const chunk of bytesBetween(first, end)) {
      progress.sent += chunk.length
      if (!response.write(chunk)) await once(response, 'drain')
    }
    if (end === SIZE) response.end()
    else response.write('', () => response.socket?.end())
  }
  const server = http.createServer((request, response) => void send(request, response))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return Object.assign(progress, { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` })
}

test.for(clients)(
  'through $name, a large download that is cut three times arrives whole, in little memory',
  { timeout: 180_000 },
  async (kind, { connect }) => {
    const server = await startServer()
    const policy = createPolicy({ retry: { resume: true } })
    const events = watch(policy)
    const before = await liveMegabytes()
    const hash = createHash('sha256')
    const stops = process.env.DOWNLOAD_MB ? Array.from({ length: 20 }, (_, i) => (i * SIZE) / 20 + MB) : [CUTS[0] + MB]
    const most = { memory: 0, ahead: 0 }
    let bytes = 0
    for await (const chunk of (await connect(kind, policy).stream(server.url)).body) {
      hash.update(chunk)
      if ((bytes += chunk.length) < (stops[0] ?? Infinity)) continue
      stops.shift()
      // While the reader rests, all that can pile up does.
      for (let sent = -1; sent !== server.sent; await sleep(50)) sent = server.sent
      most.memory = Math.max(most.memory, (await liveMegabytes()) - before)
      most.ahead = Math.max(most.ahead, server.sent - bytes)
    }
    expect(hash.digest('hex')).toBe(expected.copy().digest('hex'))
    expect(await events.end()).toMatchObject({ attempts: 4, stopReason: 'success' })
    expect(most.memory).toBeLessThan(16)
    // The system's socket buffers hold some megabytes.
    expect(most.ahead).toBeLessThan(16 * MB)
    if (process.env.DOWNLOAD_MB) process.stdout.write(`${kind.name}: ${most.memory.toFixed(1)} MB more in use\n`)
  },
)
