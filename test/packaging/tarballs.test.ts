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
    const { outputFiles, warnings } = await build({
      stdin,
      platform,
      bundle: true,
      format: 'esm',
      write: false,
      logLevel: 'silent',
    })
    if (platform === 'browser') expect(warnings).toEqual([])
    return outputFiles[0]!.text
  }

  test.each([
    ['fetch', 'wrapFetch'],
    ['axios', 'addAxiosInterceptor'],
  ])('a browser bundle of forbear/%s holds no code that needs Node', async (entry, name) => {
    const source = `export * from 'forbear'; export * from 'forbear/${entry}'`
    const needsNode = /\bprocess\??\.\w|\bBuffer\??\.\w|getBuiltinModule|\("node:|from "node:|globalDispatcher/g
    const code = await bundle(source, 'browser')
    expect(code).toContain(`function ${name}`)
    expect(code.match(needsNode)).toBeNull()
    expect(await bundle(source, 'node')).toMatch(needsNode)
  })

  test('an unused import is dropped, but forbear/register and forbear/auto are kept', async () => {
    expect(await bundle(`import 'forbear'; import 'forbear/undici'`, 'node')).toBe('')
    expect(await bundle(`import 'forbear/register'`, 'node')).toContain('FORBEAR_CONFIG')
    expect(await bundle(`import 'forbear/auto'`, 'node')).toContain('function coverGlobalFetch')
  })
})
