// What only axios does with an upload: its errors for one that fails during a wait, custom adapters, and form-data.
import { once } from 'node:events'
import { PassThrough } from 'node:stream'
import { text } from 'node:stream/consumers'
import { createPolicy } from '@forbear/core'
import NpmForm from 'form-data'
import { HttpProxyAgent } from 'http-proxy-agent'
import { expect } from 'vitest'
import { eachAdapter, test } from './axios-scene.js'
import { clientNamed, failure, keysAt, until } from './harness.js'

const waits = { beforeAttempt: () => new Promise<void>((resolve) => setTimeout(resolve, 10)) }

/** A stream that flows from the start, as one does whose owner counts or hashes it. */
function watched() {
  const seen: string[] = []
  const upload = new PassThrough().on('data', (chunk) => seen.push(String(chunk)))
  process.nextTick(() => upload.end('all of it'))
  return { upload, seen }
}

eachAdapter((kind) => {
  test('an upload that the caller listens to flows on if the call is aborted while it waits', async ({ setUp }) => {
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

  test('an upload that fails during the wait gives an AxiosError', async ({ setUp }) => {
    const { server, api } = await setUp(kind, [200], waits)
    const [upload, cause] = [new PassThrough(), Object.assign(new Error('no such file'), { code: 'ENOENT' })]
    const failed = failure(api.put('', upload))
    upload.destroy(cause)
    expect(await failed).toMatchObject({ isAxiosError: true, code: 'ENOENT', cause, config: { method: 'put' } })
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

const npmForms: Record<string, (form: NpmForm) => unknown> = {
  'a part’s head written by hand': (form) =>
    form.append('file', Buffer.from('bytes'), { header: '\r\n--fixed\r\nX-Part: 1\r\n\r\n' }),
  'a type of its own': (form) => (form.getHeaders = () => ({ 'Content-Type': 'multipart/related; boundary=fixed' })),
  'a further header': (form) =>
    (form.getHeaders = () => NpmForm.prototype.getHeaders.call(form, { 'mime-version': '1.0' })),
}

test.for(Object.keys(npmForms))('a form-data with %s is sent as it is bare', async (name, { serve, connect }) => {
  const server = await serve([200])
  for (const policy of [null, createPolicy()]) {
    const form = new NpmForm()
    form.setBoundary('fixed')
    form.append('item', 'a')
    npmForms[name](form)
    await connect(clientNamed('axios http'), policy).instance.post(server.url, form)
  }
  const [bare, attached] = server.requests.map(({ headers, body }) => ({ headers, body: String(body) }))
  expect(attached).toEqual(bare)
})

test('a form-data with a type of its own keeps it on a retry', async ({ setUp }) => {
  const { server, api } = await setUp(clientNamed('axios http'), [503, 200])
  const form = new NpmForm()
  form.append('item', 'a')
  npmForms['a type of its own'](form)
  await api.put('', form)
  expect(keysAt(server, 'content-type')).toEqual(Array(2).fill('multipart/related; boundary=fixed'))
})

// If a write comes before that agent's microtask, the head is sent a second time, in the body.
test('an upload through http-proxy-agent is whole after a wait that ends outside a microtask', async ({ setUp }) => {
  const { server, api } = await setUp(clientNamed('axios http'), [{ fault: 'hang' }, 200], { concurrency: 1 })
  api.defaults.httpAgent = new HttpProxyAgent(server.url)
  const controller = new AbortController()
  const ahead = failure(api.get('', { signal: controller.signal }))
  await server.received(1)
  const upload = new PassThrough()
  upload.write('first, ')
  const answer = api.post('', upload, { headers: { 'content-length': 13 } })
  setImmediate(() => controller.abort())
  await until(() => server.requests[1]?.body.length > 0)
  upload.end('second')
  await Promise.all([ahead, answer])
  expect(String(server.requests[1].body)).toBe('first, second')
})
