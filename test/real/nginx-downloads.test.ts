import { once } from 'node:events'
import { utimesSync, writeFileSync } from 'node:fs'
import net from 'node:net'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { createPolicy } from '@forbear/core'
import { describe, expect } from 'vitest'
import { clients } from '../conformance/clients.js'
import { fileOf, hashOf } from '../conformance/file-server.js'
import { test as base, failure } from '../conformance/harness.js'
import { type Site, startSite } from './nginx-site.js'
import { findProgram } from './programs.js'

const nginx = findProgram('downloads from nginx', 'nginx')
const FILE = fileOf(2_000_000)
const BYTES_PER_CONNECTION = 600_000

const test = base.extend<{ site: Site; unreliable: string }>({
  site: async ({ onTestFinished }, use) => {
    const site = await startSite(nginx!)
    onTestFinished(() => site.close())
    await use(site)
  },
  /** The site, behind a network that closes each connection part-way. */
  unreliable: async ({ site }, use) => {
    const relay = net.createServer((client) => {
      const upstream = net.connect(Number(new URL(site.url).port), '127.0.0.1')
      let room = BYTES_PER_CONNECTION
      client.on('error', () => {}).on('close', () => upstream.destroy())
      client.pipe(upstream).on('error', () => client.destroy())
      upstream.on('data', (chunk: Buffer) => {
        if (room > 0) client.write(chunk.subarray(0, room))
        if ((room -= chunk.length) <= 0) client.end()
      })
    })
    await once(relay.listen(0, '127.0.0.1'), 'listening')
    await use(`http://127.0.0.1:${(relay.address() as net.AddressInfo).port}`)
    relay.close()
  },
})

function resuming() {
  const policy = createPolicy({ retry: { resume: true }, backoff: { baseMs: 1 } })
  const results: string[] = []
  policy.on('resume', ({ result }) => results.push(result))
  return { policy, results }
}

describe.skipIf(!nginx).concurrent('a download from nginx that keeps being cut', { timeout: 90_000 }, () => {
  test('arrives whole through every client', async ({ site, unreliable, connect }) => {
    writeFileSync(join(site.files, 'a.bin'), FILE)
    for (const kind of clients) {
      const { policy, results } = resuming()
      const { body } = await connect(kind, policy).stream(`${unreliable}/files/a.bin`)
      expect([hashOf(await buffer(body)), new Set(results)], kind.name).toEqual([hashOf(FILE), new Set(['resumed'])])
    }
  })

  test('fails if the file is replaced meanwhile', async ({ site, unreliable, connect }) => {
    const path = join(site.files, 'a.bin')
    for (const kind of clients) {
      writeFileSync(path, FILE)
      utimesSync(path, 1e9, 1e9)
      const { policy, results } = resuming()
      policy.on('retry', () => writeFileSync(path, FILE.toReversed()))
      await failure(buffer((await connect(kind, policy).stream(`${unreliable}/files/a.bin`)).body))
      expect(results, kind.name).toEqual(['changed'])
    }
  })

  test('fails if nginx compresses it on the way, which weakens its tag', async ({ site, unreliable, connect }) => {
    writeFileSync(join(site.files, 'a.html'), FILE)
    for (const kind of clients) {
      const { policy, results } = resuming()
      const call = { headers: { 'accept-encoding': 'gzip' } }
      await failure(buffer((await connect(kind, policy).stream(`${unreliable}/files/a.html`, call)).body))
      expect(results, kind.name).toEqual(['no-validator'])
    }
  })
})
