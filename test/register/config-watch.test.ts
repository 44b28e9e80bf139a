import { mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createPolicy } from '@forbear/core'
import { configOf, replaceOptions } from '@forbear/core/internal'
import { afterAll, expect, vi } from 'vitest'
import { watchConfigFile } from '../../packages/undici/src/register/config-watch.js'
import { clientNamed, test as base, until } from '../conformance/harness.js'
import { createProject } from './project.js'

const project = await createProject()
afterAll(() => project.remove())

const text = (maxAttempts: number) => JSON.stringify({ retry: { maxAttempts }, backoff: { baseMs: 1 } })

/** A folder laid out as Kubernetes mounts a ConfigMap, a policy that follows its file, and calls that never stop. */
const test = base.extend('running', async ({ serve, connect }, { onCleanup }) => {
  const folder = mkdtempSync(join(project.directory, 'mount-'))
  const path = join(folder, 'forbear.json')
  function mount(content: string) {
    const version = mkdtempSync(join(folder, '..version-'))
    writeFileSync(join(version, 'forbear.json'), content)
    symlinkSync(version, join(folder, '..next'))
    renameSync(join(folder, '..next'), join(folder, '..data'))
    return version
  }
  const first = mount(text(3))
  symlinkSync('..data/forbear.json', path)

  const policy = createPolicy(JSON.parse(text(3)))
  const warning = vi.spyOn(process, 'emitWarning').mockImplementation(() => {})
  const stop = watchConfigFile(path, (options) => replaceOptions(policy, options), 5)
  const client = connect(clientNamed('undici'), policy)
  const spent = await serve([503])
  await client.request(spent.url, { forbear: { breaker: { minAttempts: 3, openMs: 600_000 } } })
  const seen = new Set<string>()
  const server = await serve(({ path: call }) =>
    Number(call.slice(1)) % 10 || seen.has(call) ? 200 : (seen.add(call), 503),
  )
  const statuses: number[] = []
  let [calls, busy] = [0, true]
  const load = Promise.all(
    Array.from({ length: 4 }, async () => {
      while (busy) statuses.push((await client.request(`${server.url}/${calls++}`)).status)
    }),
  )
  onCleanup(() => (stop(), warning.mockRestore()))

  async function someCalls() {
    const before = statuses.length
    await until(() => statuses.length > before + 20)
  }
  const limit = () => configOf(policy).state.settings.retry.maxAttempts
  return {
    path,
    first,
    mount,
    limit,
    warnings: () => warning.mock.calls.map(([message]) => String(message)),
    reaches: (maxAttempts: number) => until(() => limit() === maxAttempts).then(someCalls),
    /** The statuses that the callers got, and what has become of the circuit that opened before any change. */
    async finish() {
      busy = false
      await load
      const { breaker } = policy.snapshot().origins.find(({ origin }) => origin === spent.url)!
      return { statuses: [...new Set(statuses)], circuit: breaker?.state }
    },
  }
})
const unharmed = { statuses: [200], circuit: 'open' }

test("an editor's save is followed, whether it renames a new file or writes the old one", async ({ running }) => {
  const { path, reaches, finish } = running
  writeFileSync(`${path}.swp`, text(4))
  renameSync(`${path}.swp`, path)
  await reaches(4)
  writeFileSync(path, text(5))
  await reaches(5)
  expect(await finish()).toEqual(unharmed)
})

test('each swap of the symlink is followed', async ({ running: { first, mount, reaches, finish, warnings } }) => {
  let previous = first
  for (const maxAttempts of [4, 5, 3]) {
    const next = mount(text(maxAttempts))
    rmSync(previous, { recursive: true })
    previous = next
    await reaches(maxAttempts)
  }
  expect([await finish(), warnings()]).toEqual([unharmed, []])
})

test('a file that is half-written, wrong or gone warns once and changes nothing', async ({ running }) => {
  const { path, reaches, finish, warnings, limit } = running
  const faults = [
    [() => writeFileSync(path, text(9).slice(0, 30)), /it is not JSON/],
    [() => writeFileSync(path, ''), /the file is empty/],
    [() => writeFileSync(path, text(0)), /Invalid retry\.maxAttempts/],
    [() => rmSync(path), /ENOENT/],
  ] as const
  for (const [index, [cause]] of faults.entries()) {
    cause()
    await until(() => warnings().length > index)
    await reaches(3)
  }
  expect([warnings(), limit()]).toEqual([faults.map(([, message]) => expect.stringMatching(message)), 3])
  writeFileSync(path, text(6))
  await reaches(6)
  expect(await finish()).toEqual(unharmed)
})

/** Changes the file, waits for a route of the new one to show, and prints how many attempts a call then gets. */
const app = `
  import { writeFileSync } from 'node:fs'
  import { setTimeout as sleep } from 'node:timers/promises'
  import { createServer } from 'node:http'
  import { once } from 'node:events'
  import { getDefaultPolicy } from 'forbear'
  const server = createServer((request, response) => response.writeHead(request.url === '/' ? 200 : 503).end())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const call = (path) => fetch('http://127.0.0.1:' + server.address().port + path).then((response) => response.text())
  let last
  getDefaultPolicy().on('call:end', (event) => (last = event))
  const options = { routes: [{ name: 'new', match: {}, retry: { maxAttempts: 2 }, quota: false }] }
  writeFileSync(process.env.FORBEAR_CONFIG, JSON.stringify(options))
  while (last?.route !== 'new') await call('/').then(() => sleep(50))
  await call('/failing')
  server.close().closeAllConnections()
  console.log(last.attempts)`

base.concurrent.for([
  ['follows its file, and still ends by itself', false, 2],
  ['that only observes goes on observing', true, 1],
] as const)('a process with FORBEAR_CONFIG_WATCH=1 %s', async ([, observes, attempts]) => {
  const env = { FORBEAR_CONFIG: project.write('forbear.json', '{}'), FORBEAR_CONFIG_WATCH: '1' }
  const folder = join(project.directory, 'observations')
  mkdirSync(folder, { recursive: true })
  expect(await project.result(app, { env: observes ? { ...env, FORBEAR_OBSERVE: folder } : env })).toBe(attempts)
})

base.concurrent.for([
  [{ FORBEAR_CONFIG_WATCH: 'yes' }, 1, /Invalid FORBEAR_CONFIG_WATCH: got "yes", expected 1 or 0/],
  [{ FORBEAR_CONFIG_WATCH: '1' }, 0, /no file to watch/],
  [{ FORBEAR_CONFIG_WATCH: '1', FORBEAR_CONFIG: project.write('a.mjs', 'export default {}') }, 0, /Only a JSON file/],
] as const)('watching that cannot work says why (%$)', async ([env, code, message]) => {
  expect(await project.run('', { env })).toMatchObject({ code, stderr: expect.stringMatching(message) })
})

base("it starts where the global timers are a browser's, as under jsdom", async () => {
  const timers = 'const real = setTimeout; globalThis.setTimeout = (...args) => Number(real(...args))'
  const flags = ['--require', project.write('timers.cjs', timers), '--import', 'forbear/register']
  const env = { FORBEAR_CONFIG: project.write('config.json', '{}'), FORBEAR_CONFIG_WATCH: '1' }
  expect(await project.result('console.log(true)', { flags, env })).toBe(true)
})
