import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, inject, test } from 'vitest'
import { createProject, entries, loaders, retried, tarball, tested } from './project.js'
import { run } from './run.js'

type Project = ReturnType<typeof createProject>

const clients = ['wrapFetch', 'undici', 'http', 'got', 'axios', 'fetch']
const peers = tested('undici', 'got', 'axios', '@opentelemetry/api')
const gitUrl = inject('gitUrl')
const scoped = ['core', 'fetch', 'undici', 'got', 'axios', 'http', 'auto', 'server', 'redis', 'otel', 'testing']
/** What the other scoped packages depend on. */
const needed = ['core', 'fetch', 'undici', 'http']

const routes = [
  {
    name: 'npm, from the tarball',
    family: 'forbear',
    install: (p: Project) => p.npm('--ignore-scripts', tarball(), ...peers),
  },
  { name: 'pnpm, from the tarball', family: 'forbear', install: (p: Project) => p.pnpm(tarball(), ...peers) },
  { name: 'npm, from git', family: 'forbear', install: (p: Project) => p.npm(gitUrl, ...peers) },
  {
    name: 'pnpm, from git',
    family: 'forbear',
    install: (p: Project) => p.pnpm(`--allow-build=forbear@${gitUrl}`, gitUrl, ...peers),
  },
  {
    name: 'npm, from the scoped tarballs',
    family: '@forbear',
    install: (p: Project) => p.npm(...scoped.map(tarball), ...peers),
  },
  {
    name: 'pnpm, from the scoped tarballs',
    family: '@forbear',
    install(p: Project) {
      p.write(
        'pnpm-workspace.yaml',
        `overrides:\n${needed.map((name) => `  '@forbear/${name}': file:${tarball(name)}\n`).join('')}`,
      )
      return p.pnpm(...scoped.map(tarball), ...peers)
    },
  },
] as const

const installs = new Map<string, Promise<Project>>()

/** Installing is the slow part, so the tests of one route share a project. */
function installedBy(name: (typeof routes)[number]['name']): Promise<Project> {
  if (!installs.has(name)) {
    const project = createProject()
    const { install } = routes.find((route) => route.name === name)!
    installs.set(
      name,
      install(project).then(() => project),
    )
  }
  return installs.get(name)!
}

describe.each(routes)('installed by $name', ({ name, family }) => {
  let project: Project
  beforeAll(async () => void (project = await installedBy(name)))

  test.each(Object.keys(loaders) as (keyof typeof loaders)[])('every client retries under %s', async (loader) => {
    expect(await project.retry(loader, family, clients)).toEqual(retried(clients))
  })

  test.each(Object.keys(loaders) as (keyof typeof loaders)[])(
    'auto covers fetch and node:http under %s',
    async (loader) => {
      const bare = ['autoFetch', 'autoHttp']
      expect(await project.retry(loader, family, bare)).toEqual(retried(bare))
    },
  )

  test('every entry has the same exports in both builds, and one copy serves import and require', async () => {
    const specifiers = family === 'forbear' ? entries : scoped.map((name) => `@forbear/${name}`)
    const load = async (...flags: string[]) => JSON.parse(await project.node(...flags, 'exports.cjs', ...specifiers))
    const modules = await load()
    expect(modules.duplicated).toEqual([])
    expect((await load('--no-experimental-require-module')).names).toEqual(modules.names)
    expect(modules.names[specifiers[0]!]).toContain('createPolicy')
  })
})

test('an install from git builds the very files that the tarball holds', async () => {
  function distOf(project: Project) {
    const dist = join(project.directory, 'node_modules/forbear/dist')
    const names = readdirSync(dist, { recursive: true, encoding: 'utf8' }).filter((name) =>
      /\.(js|ts|json)$/.test(name),
    )
    return Object.fromEntries(names.map((name) => [name, readFileSync(join(dist, name), 'utf8')]))
  }
  const packed = distOf(await installedBy('npm, from the tarball'))
  expect(Object.keys(packed)).toContain('core/esm/index.js')
  expect(distOf(await installedBy('npm, from git'))).toEqual(packed)
})

describe('only the clients a user has are needed', () => {
  test('the umbrella brings no other package, and puts built-in fetch under the policy', async () => {
    const project = createProject()
    await project.npm(tarball())
    const installed = readdirSync(join(project.directory, 'node_modules')).filter((name) => !name.startsWith('.'))
    expect(installed).toEqual(['forbear'])
    expect(await project.retry('import', 'forbear', ['fetch'])).toEqual(retried(['fetch']))
  })

  test.each(['undici', 'got', 'axios'] as const)('%s retries with no other client installed', async (client) => {
    const project = createProject()
    await project.npm(tarball(), ...tested(client))
    expect(await project.retry('import', 'forbear', [client])).toEqual(retried([client]))
  })

  test('an unsupported got in the project does not stand in the way of axios', async () => {
    const project = createProject()
    await project.npm(tarball(), 'got@11', ...tested('axios'))
    expect(await project.retry('require', 'forbear', ['axios'])).toEqual(retried(['axios']))
  })
})

test('the simulator installs as a command', async () => {
  const project = createProject()
  await project.npm(...['core', 'testing', 'simulator'].map(tarball))
  expect(await project.node('node_modules/.bin/forbear-simulate', '--help')).toMatch(/usage/i)
})

test('the umbrella installs the forbear command, which reports on what forbear/register observed', async () => {
  const project = await installedBy('npm, from the tarball')
  project.write(
    'observed.mjs',
    `import { createServer } from 'node:http'
    process.env.FORBEAR_OBSERVE = 'observed'
    await import('forbear/register')
    const server = createServer((_, response) => response.end()).unref()
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
    for (let calls = 0; calls < 100; calls++) await fetch('http://127.0.0.1:' + server.address().port)
    server.closeAllConnections()`,
  )
  await project.node('observed.mjs')
  const forbear = (...args: string[]) => run(project.directory, 'node_modules/.bin/forbear', ...args)
  expect(await forbear('report', 'observed')).toContain('100 calls to 1 dependency')
  expect(JSON.parse(await forbear('report', 'observed', '--config')).routes).toHaveLength(1)
})

test('Jest in CommonJS mode loads forbear and sees it retry', async () => {
  const project = createProject()
  await project.npm('--ignore-scripts', tarball(), 'jest@30', ...tested('axios', 'undici'))
  const report = JSON.parse(await project.node('node_modules/jest/bin/jest.js', '--json', '--no-watchman'))
  expect(report).toMatchObject({ numPassedTests: 5, numFailedTests: 0 })
})
