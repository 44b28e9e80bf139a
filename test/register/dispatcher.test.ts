import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import http from 'node:http'
import net, { type AddressInfo } from 'node:net'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { afterAll, describe, expect, onTestFinished } from 'vitest'
import { test } from '../conformance/harness.js'
import { createProject, undicis } from './project.js'

const project = await createProject()
afterAll(() => project.remove())

const fetchMajor = Number.parseInt(process.versions.undici!)
const hasEnvProxy = process.allowedNodeEnvironmentFlags.has('--use-env-proxy')

/** Each path fails twice and then succeeds. The hint spares the last attempt its hold. */
function thirdTimeLucky() {
  const seen = new Map<string, number>()
  return ({ path }) => {
    seen.set(path, (seen.get(path) ?? 0) + 1)
    return seen.get(path)! < 3
      ? { status: 503, headers: { 'retry-after-ms': '1' } }
      : { headers: { 'set-cookie': ['a=1', 'b=2'] }, body: 'ok' }
  }
}

/** A proxy that takes whatever it is given to `target`, and so is the only way to reach it by a made-up port. */
async function startProxy(target: string) {
  const port = Number(new URL(target).port)
  const proxy = http.createServer((request, response) => {
    const { method, headers } = request
    const onward = http.request({ host: '127.0.0.1', port, method, headers, path: new URL(request.url!).pathname })
    request.pipe(onward).on('response', (answer) => answer.pipe(response.writeHead(answer.statusCode!, answer.headers)))
  })
  proxy.on('connect', (_, socket) => {
    const onward = net.connect(port, '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'))
    socket.pipe(onward).pipe(socket)
    for (const each of [socket, onward]) each.on('error', () => {}).on('close', () => onward.destroy())
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void proxy.close())
  return `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`
}

const print = (expression: string) => `console.log(JSON.stringify(${expression}))`
const viaFetch = (url: string) => `await fetch('${url}').then(async (r) => (await r.text(), r.status))`
const viaRequest = (url: string) =>
  `await undici.request('${url}').then(async (r) => (await r.body.text(), r.statusCode))`

describe('with no undici installed', () => {
  test.for([['--import'], ['--require']])('%s makes fetch retry', async ([flag], { serve }) => {
    const server = await serve(thirdTimeLucky())
    const source = print(`[${viaFetch(server.url)}, await import('undici').catch(({ code }) => code)]`)
    const result = await project.result(source, { flags: [flag, 'forbear/register'] })
    expect(result).toEqual([200, 'ERR_MODULE_NOT_FOUND'])
    expect(server.requests).toHaveLength(3)
  })

  test('so does NODE_OPTIONS, for a CommonJS application', async ({ serve }) => {
    const server = await serve(thirdTimeLucky())
    const source = `fetch('${server.url}').then((response) => console.log(response.status))`
    const env = { NODE_OPTIONS: '--import forbear/register' }
    expect(await project.result(source, { env, flags: [], extension: 'cjs' })).toBe(200)
  })

  test('so does an import, even for a fetch that was taken before it', async ({ serve }) => {
    const server = await serve(thirdTimeLucky())
    const source = `const { fetch } = globalThis; await import('forbear/register'); ${print(viaFetch(server.url))}`
    expect(await project.result(source, { flags: [] })).toBe(200)
  })

  test('a worker thread that imports it is covered', async ({ serve }) => {
    const server = await serve(thirdTimeLucky())
    const worker = project.write('worker.mjs', `import 'forbear/register'; ${print(viaFetch(server.url))}`)
    const source = `import { Worker } from 'node:worker_threads'; new Worker(${JSON.stringify(worker)})`
    expect(await project.result(source)).toBe(200)
  })

  test("a module that shares its name with undici's `global` can fetch while it loads", async ({ serve }) => {
    const server = await serve(thirdTimeLucky())
    writeFileSync(join(project.directory, 'global.js'), `module.exports = fetch('${server.url}')`)
    const source = "require('./global').then(({ status }) => console.log(status))"
    expect(await project.result(source, { extension: 'cjs' })).toBe(200)
  })

  test('a write is sent once', async ({ serve }) => {
    const server = await serve([503])
    const source = print(`(await fetch('${server.url}', { method: 'POST', body: 'x' })).status`)
    expect(await project.result(source)).toBe(503)
    expect(server.requests).toHaveLength(1)
  })

  test('each Set-Cookie stays a header of its own', async ({ serve }) => {
    const server = await serve(thirdTimeLucky())
    expect(await project.result(print(`(await fetch('${server.url}')).headers.getSetCookie()`))).toEqual(['a=1', 'b=2'])
  })

  test('the application finds the calls on the default policy, and can bypass it', async ({ serve }) => {
    const server = await serve([503])
    const source = `
      import { getDefaultPolicy, withOverrides } from 'forbear'
      const attempts = []
      getDefaultPolicy().on('attempt:start', ({ path }) => attempts.push(path))
      ${viaFetch(`${server.url}/covered`)}
      await withOverrides(false, async () => ${viaFetch(`${server.url}/bypassed`)})
      ${print('attempts')}`
    expect(await project.result(source)).toEqual(['/covered', '/covered', '/covered'])
    expect(server.requests).toHaveLength(4)
  })

  test('a global dispatcher that was made read-only still works, with one warning', async ({ serve }) => {
    const server = await serve([200])
    const source = `
      for (const slot of [1, 2].map((version) => Symbol.for('undici.globalDispatcher.' + version))) {
        const dispatcher = globalThis[slot]?.[Symbol.for('forbear.v1.wrapped')]
        if (dispatcher) Object.defineProperty(globalThis, slot, { value: dispatcher, writable: false })
      }
      await import('undici7')
      ${print(`[${viaFetch(server.url)}, ${viaFetch(server.url)}]`)}`
    const { stdout, stderr } = await project.run(source)
    expect([stdout.trim(), stderr.match(/FORBEAR_BYPASSED/g)?.length]).toEqual(['[200,200]', 1])
  })

  test.for([
    ['no', 'delete globalThis.WebAssembly'],
    [
      'no room for',
      `const refuse = function () { throw new RangeError('Out of memory') }
      Object.assign(WebAssembly, { Memory: refuse, Instance: refuse, instantiate: refuse })`,
    ],
  ])('a process with %s WebAssembly, where fetch cannot load, still runs', async ([, setUp], { serve }) => {
    const server = await serve([200])
    const flags = ['--require', project.write('set-up.cjs', setUp), '--import', 'forbear/register']
    // On Node 22 an `import` of node:http would load Node's undici by itself.
    const source = `require('node:http').get('${server.url}', (response) => console.log(response.resume().statusCode))`
    expect(await project.result(source, { flags, extension: 'cjs' })).toBe(200)
  })

  test('fetch looks as it did', async () => {
    const source = print(`[fetch.name, fetch.length, Object.getOwnPropertyDescriptor(globalThis, 'fetch').enumerable]`)
    expect(await project.result(source)).toEqual(await project.result(source, { flags: [] }))
  })

  test('axios over fetch, with a policy of its own, does not multiply attempts', async ({ serve }) => {
    const server = await serve([503])
    const adapter = project.write('axios-adapter.mjs', '')
    const entryPoints = [fileURLToPath(new URL('../../packages/axios/src/index.ts', import.meta.url))]
    await build({ entryPoints, conditions: ['forbear-source'], bundle: true, format: 'esm', outfile: adapter })
    const source = `
      import axios from 'axios'
      import { createPolicy } from 'forbear'
      import { addAxiosInterceptor } from ${JSON.stringify(adapter)}
      const client = axios.create({ adapter: 'fetch', validateStatus: null })
      addAxiosInterceptor(client, createPolicy({ retry: { maxAttempts: 2 } }))
      ${print(`(await client.get('${server.url}')).status`)}`
    expect(await project.result(source)).toBe(503)
    expect(server.requests).toHaveLength(2)
  })

  test.runIf(hasEnvProxy)('NODE_USE_ENV_PROXY still proxies', async ({ serve, refusing }) => {
    const server = await serve(thirdTimeLucky())
    const env = { NODE_USE_ENV_PROXY: '1', HTTP_PROXY: await startProxy(server.url), NODE_NO_WARNINGS: '1' }
    expect(await project.result(print(viaFetch(refusing)), { env })).toBe(200)
    expect(server.requests).toHaveLength(3)
  })
})

describe.for(undicis)('with %s', (name) => {
  const load = `import * as undici from '${name}'\n`
  /** undici 6 writes only a slot that the fetch of undici 8 does not read. */
  const steersFetch = name !== 'undici6' || fetchMajor < 8
  const both = (url: string) => print(`[${viaRequest(`${url}/request`)}, ${viaFetch(`${url}/fetch`)}]`)

  test('importing it leaves both request and fetch covered', async ({ serve }) => {
    const server = await serve(thirdTimeLucky())
    expect(await project.result(load + both(server.url))).toEqual([200, 200])
    expect(server.requests).toHaveLength(6)
  })

  test('a request in the same tick as its require is covered', async ({ serve }) => {
    const server = await serve(thirdTimeLucky())
    const source = `require('${name}').request('${server.url}').then((r) => (console.log(r.statusCode), r.body.text()))`
    expect(await project.result(source, { extension: 'cjs' })).toBe(200)
  })

  test('its own fetch is covered', async ({ serve }) => {
    const server = await serve(thirdTimeLucky())
    const source = print(`(await undici.fetch('${server.url}')).headers.getSetCookie()`)
    expect(await project.result(load + source)).toEqual(['a=1', 'b=2'])
  })

  test('setGlobalDispatcher leaves both covered, and cookies intact', async ({ serve }) => {
    const server = await serve(thirdTimeLucky())
    const source = `${load} undici.setGlobalDispatcher(new undici.Agent())
      ${print(`[${viaRequest(`${server.url}/request`)}, (await fetch('${server.url}')).headers.getSetCookie()]`)}`
    expect(await project.result(source)).toEqual([200, ['a=1', 'b=2']])
    expect(server.requests).toHaveLength(6)
  })

  test('composing over the global dispatcher does not multiply attempts', async ({ serve }) => {
    const server = await serve([503])
    const source = `${load} const pass = (dispatch) => (options, handler) => dispatch(options, handler)
      undici.setGlobalDispatcher(undici.getGlobalDispatcher().compose(pass))
      ${both(server.url)}`
    expect(await project.result(source)).toEqual([503, 503])
    expect(server.requests).toHaveLength(6)
  })

  test('a MockAgent set later is covered', async ({ refusing }) => {
    const source = `${load} const agent = new undici.MockAgent()
      agent.disableNetConnect()
      undici.setGlobalDispatcher(agent)
      for (const status of [503, 200]) agent.get('${refusing}').intercept({ path: '/' }).reply(status, '')
      ${print(viaRequest(refusing))}`
    expect(await project.result(source)).toBe(200)
  })

  test.for(['before', 'after'])('a proxy agent set %s it is kept', async (when, { serve, refusing }) => {
    const server = await serve(thirdTimeLucky())
    const setUp = `${load} undici.setGlobalDispatcher(new undici.ProxyAgent('${await startProxy(server.url)}'))`
    const preloads = [project.write('proxy.mjs', setUp), 'forbear/register']
    const flags = (when === 'before' ? preloads : preloads.toReversed()).flatMap((each) => ['--import', each])
    const source = steersFetch ? both(refusing) : print(`[${viaRequest(refusing)}]`)
    expect(await project.result(load + source, { flags })).toEqual(steersFetch ? [200, 200] : [200])
    expect(server.requests).toHaveLength(steersFetch ? 6 : 3)
  })

  test.runIf(hasEnvProxy)('importing it does not undo NODE_USE_ENV_PROXY', async ({ serve, refusing }) => {
    const server = await serve(thirdTimeLucky())
    const env = { NODE_USE_ENV_PROXY: '1', HTTP_PROXY: await startProxy(server.url), NODE_NO_WARNINGS: '1' }
    expect(await project.result(load + print(viaFetch(refusing)), { env })).toBe(200)
  })

  test('its own interceptors can be composed with the global dispatcher, as they can without forbear', async ({
    serve,
  }) => {
    const server = await serve(thirdTimeLucky())
    const source = `${load}
      undici.setGlobalDispatcher(undici.getGlobalDispatcher().compose(undici.interceptors.dump()))
      ${print(`[${viaRequest(`${server.url}/request`)}, ${viaFetch(`${server.url}/fetch`)}]`)}`
    expect(await project.result(source, { env: { NODE_NO_WARNINGS: '1' } })).toEqual([200, 200])
  })

  test('a copy that was loaded first is covered, and from the second request after setGlobalDispatcher', async ({
    serve,
  }) => {
    const server = await serve(thirdTimeLucky())
    const flags = ['--import', name, '--import', 'forbear/register']
    const source = `${load} const before = ${viaRequest(`${server.url}/before`)}
      undici.setGlobalDispatcher(new undici.Agent())
      ${viaRequest(`${server.url}/first`)}
      ${print(`[before, ${viaRequest(`${server.url}/second`)}]`)}`
    expect(await project.result(source, { flags })).toEqual([200, 200])
  })

  test('a copy inside a bundle is covered from its second request, and fetch at once', async ({ serve }) => {
    const server = await serve(thirdTimeLucky())
    const bundle = project.write('bundle.cjs', '')
    const stdin = { contents: `module.exports = require('${name}')`, resolveDir: project.directory }
    await build({ stdin, bundle: true, platform: 'node', outfile: bundle, logLevel: 'error' })
    const source = `import undici from ${JSON.stringify(bundle)}
      undici.setGlobalDispatcher(new undici.Agent())
      const fetched = ${viaFetch(`${server.url}/fetch`)}
      undici.setGlobalDispatcher(new undici.Agent())
      ${viaRequest(`${server.url}/first`)}
      ${print(`[fetched, ${viaRequest(`${server.url}/second`)}]`)}`
    expect(await project.result(source)).toEqual([200, 200])
  })

  test('a policy that it cannot see takes over, and attempts do not multiply', async ({ serve }) => {
    const server = await serve([503])
    const source = `${load}
      import { createPolicy } from 'forbear'
      import { undiciInterceptor } from 'forbear/undici'
      const interceptor = undiciInterceptor(createPolicy({ retry: { maxAttempts: 2 } }))
      undici.setGlobalDispatcher(new undici.Agent().compose((dispatch) => interceptor(dispatch)))
      ${print(`[${viaRequest(server.url)}, ${viaRequest(server.url)}]`)}`
    expect(await project.result(source, { env: { NODE_NO_WARNINGS: '1' } })).toEqual([503, 503])
    expect(server.requests).toHaveLength(4)
  })

  test('a policy on one origin’s pool leaves the other origins covered', async ({ serve }) => {
    const [own, other] = [await serve([200]), await serve([503])]
    const source = `${load}
      import { createPolicy } from 'forbear'
      import { undiciDispatcher } from 'forbear/undici'
      function factory(origin, options) {
        const pool = new undici.Pool(origin, options)
        return String(origin).startsWith('${own.url}') ? undiciDispatcher(pool, createPolicy()) : pool
      }
      undici.setGlobalDispatcher(new undici.Agent({ factory }))
      ${print(`[${viaRequest(own.url)}, ${viaRequest(other.url)}]`)}`
    expect(await project.result(source, { env: { NODE_NO_WARNINGS: '1' } })).toEqual([200, 503])
    expect(other.requests).toHaveLength(3)
  })

  test.for([
    ['undiciInterceptor', 'new undici.Agent().compose(undiciInterceptor(policy))'],
    ['undiciDispatcher', 'undiciDispatcher(new undici.Agent(), policy)'],
    ['an interceptor over the global dispatcher', 'undici.getGlobalDispatcher().compose(undiciInterceptor(policy))'],
  ])("the application's own policy, through %s, outranks it from the first call", async ([, own], { serve }) => {
    const server = await serve([{ status: 503, delayMs: 100 }])
    const config = { timeout: { attemptMs: 20 }, propagate: true, chaos: { rate: 1, faults: ['refuse'] } }
    const source = `${load}
      import { createPolicy, getDefaultPolicy } from 'forbear'
      import { undiciDispatcher, undiciInterceptor } from 'forbear/undici'
      const policy = createPolicy({ retry: { maxAttempts: 2 } })
      let heard = 0
      getDefaultPolicy().on('attempt:start', () => heard++)
      undici.setGlobalDispatcher(${own})
      ${print(`[${viaRequest(server.url)}, ${steersFetch ? viaFetch(server.url) : viaRequest(server.url)}, heard]`)}`
    const env = { FORBEAR_CONFIG: project.write('config.json', JSON.stringify(config)), NODE_NO_WARNINGS: '1' }
    expect(await project.result(source, { env })).toEqual([503, 503, 0])
    expect(server.requests.map(({ headers }) => headers['x-retry-attempt'])).toEqual(Array(4).fill(undefined))
  })
})
