import { existsSync, mkdirSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { run } from './run.js'

/** The first release. What worked with it must keep working, also beside it in one process. */
export const FIRST_RELEASE = '27f7b01'

/** Builds a commit from git history with the tools that it names, once for each `scratch`. Gives its tarball. */
export async function packRelease(commit: string, scratch: string): Promise<string> {
  const source = join(scratch, `release-${commit}`)
  const tarball = `${source}.tgz`
  if (existsSync(tarball)) return tarball

  mkdirSync(source)
  await run(join(import.meta.dirname, '../..'), 'git', 'archive', '--output', `${source}.tar`, commit).catch(
    (cause) => {
      throw new Error(`Cannot read commit ${commit}. In a shallow clone, run \`git fetch --unshallow\``, { cause })
    },
  )
  await run(source, 'tar', '-xf', `${source}.tar`)
  await run(source, 'npm', 'install', '--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund')
  const packed = await run(source, 'npm', 'pack', '--silent')
  renameSync(join(source, packed.trim()), tarball)
  return tarball
}
