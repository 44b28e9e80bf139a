// One large transfer. Both ends are in this process, so that it can tell how far the sender is ahead.
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { createPolicy } from '@forbear/core'
import { type ClientKind, clients } from '../../test/conformance/clients.js'

const MB = 1e6
const CHUNK_BYTES = 50_000
const PAUSES = 10

const NO_REDIRECTS = { redirect: 'error', window: null }
const UPLOAD_OPTIONS = {
  fetch: NO_REDIRECTS,
  wrapFetch: NO_REDIRECTS,
  'axios http': { maxRedirects: 0 },
  'axios fetch': { fetchOptions: NO_REDIRECTS },
}

/** Buffers are freed by the collection after the one that finds them dead. */
function liveBytes(): number {
  globalThis.gc!()
  globalThis.gc!()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}

export async function transfer(
  name: ClientKind['name'],
  direction: 'upload' | 'download',
  under: 'bare' | 'forbear',
  megabytes: number,
) {
  let total = 0
  let sent = 0
  let received = 0
  let lead = 0
  let peak = 0

  /** Each chunk is a new buffer, so whatever keeps one pays for it. */
  async function* send() {
    while (sent < total) {
      sent += CHUNK_BYTES
      yield Buffer.allocUnsafeSlow(CHUNK_BYTES).fill(sent % 251)
    }
  }

  async function receive(body: AsyncIterable<Uint8Array>): Promise<void> {
    const step = (megabytes * MB) / PAUSES
    let pauseAt = step / 2
    for await (const chunk of body) {
      received += chunk.length
      if (received < pauseAt) continue
      pauseAt += step
      // The sender runs on until it is held back, or has nothing left.
      for (let before = -1; sent > before; await sleep(50)) before = sent
      lead = Math.max(lead, sent - received)
      peak = Math.max(peak, liveBytes())
    }
  }

  const server = createServer((request, response) => {
    if (direction === 'upload') void receive(request).then(() => response.end())
    else void pipeline(send, response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  const client = clients.find((kind) => kind.name === name)!.create(under === 'forbear' ? createPolicy() : null)

  async function move(bytes: number): Promise<void> {
    total = bytes
    sent = received = 0
    if (direction === 'download') {
      await receive((await client.stream(url)).body)
    } else {
      const body = /fetch$/i.test(name) ? ReadableStream.from(send()) : Readable.from(send(), { objectMode: false })
      // A PUT may be retried, so its start is recorded.
      await client.request(url, { method: 'PUT', body, native: UPLOAD_OPTIONS[name] })
    }
    if (received !== bytes) throw new Error(`${name} moved ${received} of ${bytes} bytes`)
  }

  await move(CHUNK_BYTES)
  const before = liveBytes()
  await move(megabytes * MB)
  return { peak: (peak - before) / MB, lead: lead / MB }
}
