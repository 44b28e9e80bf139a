import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import { beforeAll, describe, expect, inject, test } from 'vitest'
import { createProject, tarball, tested } from './project.js'
import { run } from './run.js'

const tarballs = inject('tarballs')
const tool = (name: string, ...args: string[]) =>
  run(tarballs, join(import.meta.dirname, '../node_modules/.bin', name), ...args)

describe.each(readdirSync(tarballs))('%s', (name) => {
  test('passes publint', async () => {
    expect(await tool('publint', 'run', name, '--strict', '--level', 'warning')).toContain('All good')
  })

  // These are commands, with no types to check.
  test.skipIf(/simulator|report/.test(name))('passes attw', async () => {
    expect(await tool('attw', name, '--no-definitely-typed')).toContain('No problems found')
  })

  test('holds the licence and the build, and no source or test', async () => {
    const files = (await run(tarballs, 'tar', '-tzf', name)).trim().split('\n')
    const rest = files.filter((file) => !/^package\/(dist\/|README\.md$)/.test(file))
    expect(rest.toSorted()).toEqual(['package/LICENSE', 'package/package.json'])
  })
})

describe('in a bundler', () => {
  const project = createProject()
  beforeAll(() => project.npm(tarball(), ...tested('axios')).then(() => {}))

  async function bundle(contents: string, platform: 'node' | 'browser') {
    const stdin = { contents, resolveDir: project.directory }
    const { outputFiles } = await build({
      stdin,
      platform,
      bundle: true,
      format: 'esm',
      write: false,
      logLevel: 'silent',
    })
    return outputFiles[0]!.text
  }

  test('the core and the axios adapter build for a browser', async () => {
    const code = await bundle(`export * from 'forbear'; export * from 'forbear/axios'`, 'browser')
    expect(code).toContain('function addAxiosInterceptor')
  })

  test('an unused import is dropped, but forbear/register is kept', async () => {
    expect(await bundle(`import 'forbear'; import 'forbear/undici'`, 'node')).toBe('')
    expect(await bundle(`import 'forbear/register'`, 'node')).toContain('FORBEAR_CONFIG')
  })
})
