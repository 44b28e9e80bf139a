import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { TestProject } from 'vitest/node'
import { run } from './run.js'

declare module 'vitest' {
  interface ProvidedContext {
    scratch: string
    gitUrl: string
    tarballs: string
  }
}

const root = join(import.meta.dirname, '../..')

/** Makes what a user would install from, out of the working tree: a git repository and the tarballs. */
export default async function setup({ provide }: TestProject) {
  const scratch = mkdtempSync(join(tmpdir(), 'forbear-packaging-'))
  const repository = join(scratch, 'repository')
  const tarballs = join(scratch, 'tarballs')

  const files = await run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  for (const file of files.split('\0')) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(repository, file))
  }
  const git = (...args: string[]) =>
    run(repository, 'git', '-c', 'user.name=forbear', '-c', 'user.email=', '-c', 'commit.gpgsign=false', ...args)
  await git('init')
  await git('add', '.')
  await git('commit', '--message', 'Snapshot')
  await run(repository, 'npm', 'run', 'tarballs', '--', tarballs)

  provide('scratch', scratch)
  provide('gitUrl', `git+${pathToFileURL(repository).href}`)
  provide('tarballs', tarballs)
  return () => rmSync(scratch, { recursive: true, force: true })
}
