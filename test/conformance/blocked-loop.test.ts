// In a file of its own, because it stops every other test in its worker.
import { Readable } from 'node:stream'
import { createPolicy } from '@forbear/core'
import { expect } from 'vitest'
import { clients } from './clients.js'
import { fastClock, test } from './harness.js'
import { makeCertificate } from './transport/certificate.js'

const SPEED = 2

test('time in which the event loop was blocked does not count against a connection', async ({ serve, connect }) => {
  const tls = makeCertificate()
  const server = await serve([200], { tls })
  const policy = createPolicy({ clock: fastClock(SPEED), retry: false })
  const calls = clients.map((kind) =>
    connect(kind, policy, { ca: tls.cert }).request(server.url, {
      method: 'PUT',
      body: Readable.from([Buffer.from('x')]),
    }),
  )
  await new Promise(setImmediate)
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5_500 / SPEED)
  expect((await Promise.all(calls)).map(({ status }) => status)).toEqual(clients.map(() => 200))
})
