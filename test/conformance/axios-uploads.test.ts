// Bare axios takes an upload in the tick of the call. Under forbear the first attempt may have to wait.
import { once } from 'node:events'
import { PassThrough } from 'node:stream'
import { text } from 'node:stream/consumers'
import { expect } from 'vitest'
import { eachAdapter, test } from './axios-scene.js'
import { clientNamed, failure } from './harness.js'

const waits = { beforeAttempt: () => new Promise<void>((resolve) => setTimeout(resolve, 10)) }

/** A stream that flows from the start, as one does whose owner counts or hashes it. */
function watched() {
  const seen: string[] = []
  const upload = new PassThrough().on('data', (chunk) => seen.push(String(chunk)))
  process.nextTick(() => upload.end('all of it'))
  return { upload, seen }
}

eachAdapter((kind) => {
  test('an upload that the caller listens to is sent whole after a wait', async ({ setUp }) => {
    const { server, api } = await setUp(kind, [200], waits)
    const { upload, seen } = watched()
    await api.put('', upload)
    expect([String(server.requests[0].body), seen.join('')]).toEqual(['all of it', 'all of it'])
  })

  test('such an upload flows on if the call is aborted while it waits', async ({ setUp }) => {
    const { api } = await setUp(kind, [200], waits)
    const [{ upload, seen }, controller] = [watched(), new AbortController()]
    const [failed, ended] = [failure(api.put('', upload, { signal: controller.signal })), once(upload, 'end')]
    controller.abort()
    await Promise.all([failed, ended])
    expect(seen).toEqual(['all of it'])
  })

  test('an upload that is destroyed during the wait ends the call, and nothing is sent', async ({ setUp }) => {
    const { server, api } = await setUp(kind, [200], waits)
    const upload = new PassThrough()
    const failed = failure(api.put('', upload))
    upload.destroy()
    expect(await failed).toMatchObject({ code: 'ERR_CANCELED', message: 'Request stream has been aborted' })
    expect(server.requests).toHaveLength(0)
  })
})

test('a custom adapter that only listens to the upload gets all of it after a wait', async ({ setUp }) => {
  const { api } = await setUp(clientNamed('axios http'), [200], waits)
  const adapter = async (config) => {
    const copy = new PassThrough()
    config.data.on('data', (chunk) => copy.write(chunk)).on('end', () => copy.end())
    return { status: 200, data: await text(copy), config }
  }
  expect((await api.put('', watched().upload, { adapter })).data).toBe('all of it')
})
