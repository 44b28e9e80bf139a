// In a file of its own, since it watches a global.
import { expect, vi } from 'vitest'
import { clients, formDataFor } from './clients.js'
import { test } from './harness.js'

// On Node 24.16 that leaks the Blob, and a bare client sends such a form without one.
test.for(clients.filter(({ name }) => name !== 'node:http'))(
  "$name sends a form of text without a Blob's own stream",
  async (kind, { scene, onTestFinished }) => {
    const streamed = vi.spyOn(Blob.prototype, 'stream')
    onTestFinished(() => streamed.mockRestore())
    const { server, request } = await scene(kind, [503, 200])
    const body = formDataFor(kind)
    body.append('name', 'Zoë')
    await request({ method: 'PUT', body })
    expect(server.requests.map((sent) => sent.body.includes('\r\n\r\nZoë\r\n--'))).toEqual([true, true])
    expect(streamed).not.toHaveBeenCalled()
  },
)
