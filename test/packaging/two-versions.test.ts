// An application and its dependencies upgrade at different times, so one process can hold two versions of forbear.
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import { beforeAll, describe, expect, inject, test } from 'vitest'
import { createProject, retried, tarball, tested } from './project.js'
import { FIRST_RELEASE, packRelease } from './release.js'

const project = createProject()
const copies = ['forbear', 'forbear-released'] as const

beforeAll(async () => {
  const released = await packRelease(FIRST_RELEASE, inject('scratch'))
  await project.npm(tarball(), `forbear-released@file:${released}`, ...tested('undici', 'got', 'axios'))
  // Only the compatibility program needs these, and how they are installed is not under test.
  for (const name of ['fastify', 'redis', 'ioredis', '@opentelemetry']) {
    symlinkSync(
      join(import.meta.dirname, '../node_modules', name),
      join(project.directory, 'node_modules', name),
      'junction',
    )
  }
})

describe.each(copies)('%s, installed beside the other', (copy) => {
  test('retries through every client', async () => {
    const clients = ['undici', 'got', 'axios', 'fetch']
    expect(await project.retry('import', copy, clients)).toEqual(retried(clients))
  })

  test('runs the program that was written against the release', async () => {
    const program = join(import.meta.dirname, '../compatibility/program/main.ts')
    await build({
      entryPoints: [program],
      bundle: true,
      packages: 'external',
      format: 'esm',
      alias: { forbear: copy },
      outfile: join(project.directory, `${copy}.mjs`),
    })
    expect(await project.node('--test-reporter=tap', `${copy}.mjs`)).toMatch(/^# pass 26\n# fail 0$/m)
  })
})

const stacks = [
  'axios over fetch over undici',
  "axios over Node's fetch over undici",
  'interceptor over interceptor',
  'got twice',
  'axios twice',
  'execute over undici',
  'execute over got',
  'execute over axios',
]
/** `register` changes the whole process, so these get one of their own. */
const registered = ['axios over register', 'undici over register']

describe.each([copies, copies.toReversed()])('%s outside %s', (outer, inner) => {
  const results = {}
  beforeAll(async () => {
    for (const names of [stacks, registered]) {
      Object.assign(results, JSON.parse(await project.node('stack.mjs', outer, inner, ...names)))
    }
  })

  test.each([...stacks, ...registered])('%s makes three attempts, and both copies can tell', (stack) => {
    const threeAttempts = { received: 3, attempts: [3, 3] }
    expect(results[stack]).toEqual({
      'own policies, 503': threeAttempts,
      'own policies, reset': threeAttempts,
      'default policies, 503': threeAttempts,
      'default policies, reset': threeAttempts,
    })
  })
})

test("auto does not multiply the retries of the release's adapters", async () => {
  // The release leaves no mark on a request of node:http, so auto retries the first of axios's three attempts.
  const received = { 'axios over fetch over auto': 3, 'execute over auto': 3, 'got over auto': 3, 'axios over auto': 5 }
  const results = JSON.parse(await project.node('stack.mjs', 'forbear-released', 'forbear', ...Object.keys(received)))
  for (const [stack, count] of Object.entries(received)) {
    expect(results[stack], stack).toMatchObject({
      'own policies, 503': { received: count },
      'default policies, reset': { received: count },
    })
  }
})
