import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect } from 'vitest'
import { test } from '../conformance/harness.js'
import { createProject, type Project, undicis } from '../register/project.js'

let project: Project
let folders = 0
beforeAll(async () => void (project = await createProject()))
afterAll(() => project.remove())

async function observe(source: string, env: Record<string, string> = {}) {
  const folder = join(project.directory, `observed-${++folders}/nested`)
  const ending = await project.run(source, { env: { FORBEAR_OBSERVE: folder, ...env } })
  const texts = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))
  return { ...ending, texts, dependencies: texts.flatMap((text) => JSON.parse(text).dependencies) }
}

describe('FORBEAR_OBSERVE under forbear/register', () => {
  test('outranks the config and its routes, and leaves one file with no path, query, header or body', async ({
    serve,
  }) => {
    const server = await serve([{ status: 503 }, { body: 'secret' }])
    const routes = [{ name: 'all', match: { method: 'PUT' }, observeOnly: false, idempotencyKey: true }]
    const FORBEAR_CONFIG = project.write('config.json', JSON.stringify({ observeOnly: false, routes }))
    const { code, stdout, stderr, texts, dependencies } = await observe(
      `const init = { method: 'PUT', headers: { 'x-secret': 'secret' }, body: 'secret' }
       for (const _ of [1, 2]) console.log((await fetch('${server.url}/secret?secret', init)).status)`,
      { FORBEAR_CONFIG },
    )
    expect({ code, stdout, stderr }).toEqual({ code: 0, stdout: '503\n200\n', stderr: '' })
    expect(server.requests.map(({ headers }) => headers['idempotency-key'])).toEqual([undefined, undefined])
    expect(texts).toEqual([expect.not.stringContaining('secret')])
    const results = { transient: 1, success: 1 }
    expect(dependencies).toMatchObject([
      { origin: server.url, method: 'PUT', results, wouldRetry: 1, routes: { all: 2 } },
    ])
    expect(dependencies[0].uncovered).toEqual({})
  })

  test.for(undicis)('counts what goes past it, on node:http and in a pool of %s', async (name, { serve }) => {
    const server = await serve(() => ({}))
    const { stderr, dependencies } = await observe(`
      import http from 'node:http'
      import { Agent, Pool, request, setGlobalDispatcher } from '${name}'
      const pool = new Pool('${server.url}')
      const drain = ({ body }) => body.dump()
      // These have to queue, and so leave outside the calls that made them.
      setGlobalDispatcher(new Agent({ connections: 1 }))
      await Promise.all([1, 2, 3, 4].map(() => request('${server.url}').then(drain)))
      for (const _ of [1, 2]) await pool.request({ path: '/', method: 'GET' }).then(drain)
      http.get('${server.url}', { agent: false }, (response) => response.resume())`)
    expect(stderr).toBe('')
    const uncovered = { undici: 2, 'node:http': 1 }
    expect(dependencies).toMatchObject([{ origin: server.url, results: { success: 4 }, uncovered }])
  })

  test.for([
    ['process.exit(3)', 3],
    ["process.chdir('..'); throw new Error('crash')", 1],
  ] as const)('saves at %s, and keeps the exit code', async ([ending, expected], { serve }) => {
    const server = await serve([{}])
    const { code, dependencies } = await observe(`await (await fetch('${server.url}')).text(); ${ending}`)
    expect([code, dependencies.length]).toEqual([expected, 1])
  })

  test('leaves a signal to end the process', async () => {
    const { code, texts } = await observe("setInterval(() => {}, 1000); process.kill(process.pid, 'SIGTERM')")
    expect([code, texts.length]).toEqual(['SIGTERM', 1])
  })

  test('warns once of a folder that cannot be written, and breaks nothing', async ({ serve }) => {
    const server = await serve([{ body: 'ok' }])
    const folder = join(project.write('a-file', ''), 'folder')
    const source = `console.log(await (await fetch('${server.url}')).text()); await new Promise((done) => setTimeout(done, 1200))`
    const { code, stdout, stderr } = await project.run(source, { env: { FORBEAR_OBSERVE: folder } })
    expect([code, stdout]).toEqual([0, 'ok\n'])
    expect(stderr.match(/FORBEAR_OBSERVE_FAILED.*/g)).toEqual([expect.stringContaining(folder)])
  })

  test('a child process in another directory writes to the same folder', async () => {
    const child = JSON.stringify(project.write('child.mjs', ''))
    const source = `import { fork } from 'node:child_process'; fork(${child}, { cwd: 'node_modules' })`
    await project.run(source, { env: { FORBEAR_OBSERVE: 'relative' } })
    expect(readdirSync(join(project.directory, 'relative'))).toHaveLength(2)
  })

  test.for(['0', 'False'])('does not take %s for a folder, which would switch forbear off', async (value) => {
    const { code, stderr } = await project.run('', { env: { FORBEAR_OBSERVE: value } })
    expect(code).toBe(1)
    expect(stderr).toContain(`Invalid FORBEAR_OBSERVE: got "${value}", expected a folder`)
  })

  test('still names what is wrong with the config', async () => {
    const env = { FORBEAR_OBSERVE: 'unused', FORBEAR_CONFIG: project.write('config.json', '{ "routes": 3 }') }
    expect((await project.run('', { env })).stderr).toMatch(/Cannot use FORBEAR_CONFIG file .*routes.*got 3/)
  })
})
