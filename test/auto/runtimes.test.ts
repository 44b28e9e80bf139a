// Where `fetch` does not go through undici's global dispatcher: Bun, Deno and jest, each for real.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { build } from 'esbuild'
import { afterAll, describe, expect } from 'vitest'
import { test } from '../conformance/harness.js'
import { createProject } from '../register/project.js'
import { binaryOf } from '../runtimes/hosts.js'

const project = await createProject()
afterAll(() => project.remove())

// jest cannot require an ES module.
const built = join(project.directory, 'node_modules/forbear')
const commonJs = join(project.directory, 'commonjs')
const entryPoints = readdirSync(built).flatMap((name) => (name.endsWith('.js') ? [join(built, name)] : []))
await build({ entryPoints, format: 'cjs', platform: 'node', outdir: commonJs })
// Deno finds node_modules by this.
writeFileSync(join(project.directory, 'package.json'), '{}')

const quiet = { HOME: project.directory, DO_NOT_TRACK: '1', DENO_NO_UPDATE_CHECK: '1', NO_COLOR: '1' }

/** `body` is that of an async function, which can `load` an entry. `entry` is loaded first, as the manual says to. */
type Run = (entry: string | undefined, body: string, env: Record<string, string>) => ReturnType<typeof project.run>

const asModule = (body: string) => `
  const load = (name) => import(name)
  console.log(JSON.stringify(await (async () => { ${body} })()))`

const bun = binaryOf('bun')
const deno = binaryOf('deno')

const onBun: Run = (entry, body, env) =>
  project.run(asModule(body), { program: bun, flags: ['--no-install', ...(entry ? ['--preload', entry] : [])], env })

const onDeno: Run = (entry, body, env) => {
  const allowed = [
    '--allow-net=127.0.0.1',
    '--allow-env',
    `--allow-read=${project.directory}`,
    `--allow-write=${project.directory}`,
  ]
  const source = `${entry ? `import '${entry}'` : ''}\n${asModule(body)}`
  return project.run(source, {
    program: deno,
    flags: ['run', '--no-remote', '--node-modules-dir=manual', ...allowed],
    env,
  })
}

let suites = 0

const inJest: Run = (entry, body, env) => {
  const rootDir = join(project.directory, `jest-${++suites}`)
  mkdirSync(rootDir)
  const spec = `const load = require
    test('it', async () => void process.stdout.write(JSON.stringify(await (async () => { ${body} })())), 60_000)`
  writeFileSync(join(rootDir, 'it.spec.js'), spec)
  const moduleNameMapper = { '^forbear$': `${commonJs}/index.js`, '^forbear/(.*)$': `${commonJs}/$1.js` }
  const setupFiles = entry ? [entry.replace('forbear', commonJs)] : []
  const config = { rootDir, moduleNameMapper, setupFiles, transform: {}, watchman: false, cacheDirectory: rootDir }
  const jest = createRequire(import.meta.url).resolve('jest/bin/jest')
  const source = `process.argv.splice(2, 0, '--config', ${JSON.stringify(JSON.stringify(config))}); require(${JSON.stringify(jest)})`
  return project.run(source, { flags: [], extension: 'cjs', env, timeoutMs: 80_000 })
}

const runtimes = [
  { where: 'on Bun', run: onBun, installed: bun },
  { where: 'on Deno', run: onDeno, installed: deno },
  { where: "inside a sandbox such as jest's", run: inJest, installed: true },
]

for (const { where, run, installed } of runtimes) {
  describe.concurrent.skipIf(!installed)(where, { timeout: 90_000 }, () => {
    async function result(entry: string | undefined, body: string, env = {}) {
      const { code, stdout, stderr } = await run(entry, body, { ...quiet, ...env })
      if (code !== 0) throw new Error(`It ended with ${String(code)}:\n${stderr}`)
      return { value: JSON.parse(stdout), stderr }
    }

    test('auto covers the global fetch with its config and its defaults, beneath what is attached', async ({
      serve,
    }) => {
      const servers = await Promise.all([
        serve([503, 503, 200]),
        serve([503]),
        serve([503]),
        serve([503]),
        serve([503]),
      ])
      const [blip, outage, write, attached, ownDispatcher] = servers.map(({ url }) => url)
      const FORBEAR_CONFIG = project.write(
        'config.json',
        '{ "retry": { "maxAttempts": 4 }, "backoff": { "baseMs": 1 } }',
      )
      const body = `
        const { createPolicy, getDefaultPolicy } = await load('forbear')
        const { wrapFetch } = await load('forbear/fetch')
        await load('forbear/register')
        const attempts = []
        getDefaultPolicy().on('call:end', (event) => attempts.push(event.attempts))
        const read = async (pending) => { const response = await pending; await response.text(); return response.status }
        const status = await read(fetch('${blip}'))
        await read(fetch('${outage}'))
        await read(fetch('${outage}'))
        await read(fetch('${write}', { method: 'POST', body: 'order' }))
        await read(wrapFetch(fetch, createPolicy({ retry: { maxAttempts: 2 } }))('${attached}'))
        const dispatcher = { dispatch() { throw new Error('refused') } }
        await read(fetch('${ownDispatcher}', { dispatcher })).catch(() => {})
        return { status, attempts }`
      const { value, stderr } = await result('forbear/auto', body, { FORBEAR_CONFIG })
      expect(value).toEqual({ status: 200, attempts: [3, 4, 1, 1] })
      expect(servers.slice(0, 4).map(({ requests }) => requests.length)).toEqual([3, 5, 1, 2])
      expect(stderr).not.toContain('forbear/')
    })

    test('auto observes', async ({ serve }) => {
      const server = await serve([503])
      const FORBEAR_OBSERVE = join(project.directory, `observed ${where}`)
      // jest ends a test file with no exit event, so this waits for the first save.
      const body = `
        const { status } = await fetch('${server.url}')
        const fs = await load('node:fs')
        const saved = () => fs.readdirSync(process.env.FORBEAR_OBSERVE).filter((name) => name.endsWith('.json'))
          .some((name) => fs.readFileSync(process.env.FORBEAR_OBSERVE + '/' + name, 'utf8').includes('origin'))
        while (process.env.JEST_WORKER_ID && !saved()) await new Promise((resolve) => setTimeout(resolve, 50))
        return status`
      expect((await result('forbear/auto', body, { FORBEAR_OBSERVE })).value).toBe(503)
      expect(server.requests).toHaveLength(1)
      const [file] = readdirSync(FORBEAR_OBSERVE)
      const { dependencies } = JSON.parse(readFileSync(join(FORBEAR_OBSERVE, file), 'utf8'))
      expect(dependencies).toMatchObject([{ origin: server.url, transports: { fetch: 1 } }])
    })

    test('register warns that it does not cover fetch, and auto leaves alone a fetch that has a policy', async ({
      serve,
    }) => {
      const [uncovered, attached] = await Promise.all([serve([503]), serve([503])])
      const body = `
        await fetch('${uncovered.url}')
        const { createPolicy } = await load('forbear')
        const { wrapFetch } = await load('forbear/fetch')
        globalThis.fetch = wrapFetch(fetch, createPolicy({ retry: { maxAttempts: 2 } }))
        await load('forbear/auto')
        return (await fetch('${attached.url}')).status`
      const { stderr } = await result('forbear/register', body)
      expect(stderr).toContain(`forbear/register does not cover fetch ${where}. Load forbear/auto instead.`)
      expect([uncovered.requests.length, attached.requests.length]).toEqual([1, 2])
    })
  })
}

test('in a sandbox with no fetch, auto warns that it covers nothing', { timeout: 90_000 }, async () => {
  const { stderr } = await inJest(undefined, `delete globalThis.fetch; load('forbear/auto'); return null`, quiet)
  expect(stderr).toContain(
    "forbear/auto covers nothing inside a sandbox such as jest's, since there is no global fetch.",
  )
})

test('a limit that runs out after its test file has ended does not crash jest', { timeout: 90_000 }, async () => {
  const body = `
    const never = () => new Promise(() => {})
    load('forbear').createPolicy().execute(never, { timeout: { attemptMs: 500 } }).catch(() => {})
    return null`
  const { code, stderr } = await inJest(undefined, body, quiet)
  expect(stderr).not.toContain('JEST-01')
  expect(code).toBe(0)
})
