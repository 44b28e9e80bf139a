// What `forbear/auto` covers on Node, and how it gets on with `register` and with what the application attaches.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, describe, expect } from 'vitest'
import { test } from '../conformance/harness.js'
import { makeCertificate } from '../conformance/transport/certificate.js'
import { createProject } from '../register/project.js'

const project = await createProject()
afterAll(() => project.remove())

const tls = makeCertificate()
const importing = (...entries: string[]) => entries.flatMap((entry) => ['--import', `forbear/${entry}`])
const env = { FORBEAR_CONFIG: project.write('config.json', '{ "backoff": { "baseMs": 1 } }') }

const clients = `
  import http from 'node:http'
  import https from 'node:https'
  const viaFetch = (url) => fetch(url).then(async (response) => (await response.text(), response.status))
  const viaHttp = (url, options = {}) => new Promise((resolve, reject) => {
    const { get } = url.startsWith('https') ? https : http
    get(url, options, (response) => response.resume().on('end', () => resolve(response.statusCode))).on('error', reject)
  })
  const print = (value) => console.log(JSON.stringify(value))
`

describe.concurrent('forbear/auto', () => {
  test.for(['--import', '--require'])('%s covers fetch, undici, node:http and node:https', async (flag, { serve }) => {
    const blip = [503, 503, 200]
    const [a, b, c, d] = await Promise.all([serve(blip), serve(blip), serve(blip), serve(blip, { tls })])
    const source = `${clients} import { request } from 'undici7'
      print([
        await viaFetch('${a.url}'),
        (await request('${b.url}')).statusCode,
        await viaHttp('${c.url}'),
        await viaHttp('${d.url}', { ca: ${JSON.stringify(tls.cert)} }),
      ])`
    expect(await project.result(source, { flags: [flag, 'forbear/auto'], env })).toEqual([200, 200, 200, 200])
  })

  // A repeated request tells the two sets of defaults apart: only the automatic ones remember that it has had its retries.
  test.for([
    { entries: ['auto'], overFetch: 4 },
    { entries: ['auto', 'register'], overFetch: 6 },
    { entries: ['register', 'auto'], overFetch: 6 },
  ])(
    'with $entries, only the calls that it alone covers get its defaults',
    async ({ entries, overFetch }, { serve }) => {
      const servers = await Promise.all([serve([503]), serve([503]), serve([503])])
      const [fetched, requested, attached] = servers.map(({ url }) => url)
      const source = `${clients} import { wrapFetch } from 'forbear/fetch'
      for (const _ of [1, 2]) {
        await viaFetch('${fetched}')
        await viaHttp('${requested}')
        await wrapFetch(fetch)('${attached}')
      }
      print(null)`
      await project.result(source, { flags: importing(...entries), env })
      expect(servers.map(({ requests }) => requests.length)).toEqual([overFetch, 4, 6])
    },
  )

  test('its limits come from FORBEAR_CONFIG', async ({ serve }) => {
    const [a, b] = await Promise.all([serve([{ fault: 'hang' }]), serve([{ fault: 'hang' }])])
    const FORBEAR_CONFIG = project.write('config.json', '{ "timeout": { "attemptMs": 50 }, "retry": false }')
    const source = `${clients}
      const phaseOf = (error) => (error.cause ?? error).phase
      print([await viaFetch('${a.url}').catch(phaseOf), await viaHttp('${b.url}').catch(phaseOf)])`
    const phases = await project.result(source, { flags: importing('auto'), env: { FORBEAR_CONFIG } })
    expect(phases).toEqual(['attempt', 'attempt'])
  })

  test('a wrong config stops start-up, and names the file and the option', async () => {
    const FORBEAR_CONFIG = project.write('config.json', '{ "timeout": { "attemptMs": "5s" } }')
    const { code, stderr } = await project.run('', { flags: importing('auto'), env: { FORBEAR_CONFIG } })
    expect(code).toBe(1)
    expect(stderr).toContain(`Cannot use FORBEAR_CONFIG file ${FORBEAR_CONFIG}: Invalid timeout.attemptMs`)
  })

  test("another release's register, which could not read our config, finds its work done", async () => {
    const source = "console.log(globalThis[Symbol.for('forbear.v1.registered')] ?? false)"
    expect(await project.result(source, { flags: importing('auto') })).toBe(true)
  })

  test('beside register, FORBEAR_OBSERVE leaves one file, with each call in it once', async ({ serve }) => {
    const server = await serve([503])
    const FORBEAR_OBSERVE = join(project.directory, 'observed')
    const source = `${clients} print([await viaFetch('${server.url}'), await viaHttp('${server.url}')])`
    await project.result(source, { flags: importing('auto', 'register'), env: { FORBEAR_OBSERVE } })
    expect(server.requests).toHaveLength(2)
    const files = readdirSync(FORBEAR_OBSERVE).map((name) =>
      JSON.parse(readFileSync(join(FORBEAR_OBSERVE, name), 'utf8')),
    )
    expect(files).toMatchObject([{ dependencies: [{ origin: server.url, transports: { undici: 1, 'node:http': 1 } }] }])
  })

  test('an interceptHttp outranks it even if it came first, and leaves it in place when undone', async ({ serve }) => {
    const [during, after] = await Promise.all([serve([503]), serve([503])])
    const source = `${clients} import { createPolicy } from 'forbear'
      import { interceptHttp } from 'forbear/http'
      const undo = interceptHttp(createPolicy({ retry: { maxAttempts: 2 } }))
      await import('forbear/auto')
      await viaHttp('${during.url}')
      undo()
      print(await viaHttp('${after.url}'))`
    await project.result(source, { flags: [], env })
    expect([during.requests.length, after.requests.length]).toEqual([2, 3])
  })

  test("the application's own global dispatcher outranks it", async ({ serve }) => {
    const server = await serve([503])
    const source = `${clients} import { createPolicy } from 'forbear'
      import { undiciDispatcher } from 'forbear/undici'
      import { Agent, setGlobalDispatcher } from 'undici7'
      setGlobalDispatcher(undiciDispatcher(new Agent(), createPolicy({ retry: { maxAttempts: 2 } })))
      print(await viaFetch('${server.url}'))`
    await project.result(source, { flags: importing('auto'), env })
    expect(server.requests).toHaveLength(2)
  })

  test("a call made while an adapter's response streams in is a call of its own", async ({ serve }) => {
    const stream = await serve([{ fault: 'stall', body: 'ab' }])
    const other = await serve([503, 200])
    const source = `${clients} import axios from 'axios'
      import { addAxiosInterceptor } from 'forbear/axios'
      addAxiosInterceptor(axios)
      let onResponse
      const nested = new Promise((resolve) => (onResponse = () => setImmediate(() => resolve(viaFetch('${other.url}')))))
      const transport = { request: (options, callback) => http.request(options, callback).on('response', onResponse) }
      const { data } = await axios('${stream.url}', { transport, responseType: 'stream' })
      print(await nested)
      data.destroy()`
    expect(await project.result(source, { flags: importing('auto'), env })).toBe(200)
  })
})
