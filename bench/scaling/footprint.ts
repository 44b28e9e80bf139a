// What forbear costs before the first call.
import { execFileSync } from 'node:child_process'
import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { build, type Metafile } from 'esbuild'
import { browserOptions } from '../../scripts/browser-options.js'
import type { Options } from '../harness/command-line.js'
import { median } from '../harness/statistics.js'
import { printTable } from '../harness/table.js'

const root = fileURLToPath(new URL('../..', import.meta.url))

/** Builds the release, then imports it in fresh processes. */
export function importTime({ quick }: Options): void {
  execFileSync(process.execPath, ['scripts/build.js'], { cwd: root, stdio: 'inherit' })
  const rows = ['undici', 'got', 'axios'].map((adapter) => {
    // The client comes first, as in an application, so that Node's module loader is not itself being timed.
    const program = `
      await import('${adapter}')
      const startedAt = performance.now()
      await Promise.all([import('@forbear/core'), import('@forbear/${adapter}')])
      console.log(String(performance.now() - startedAt))`
    const run = () => execFileSync(process.execPath, ['--input-type=module', '-e', program], { cwd: `${root}/bench` })
    const ms = median(Array.from({ length: quick ? 3 : 11 }, () => Number(run().toString())))
    return [`core + ${adapter} adapter`, ms.toFixed(1)]
  })
  printTable('Import time of the built packages, after the client itself', ['', 'median ms'], rows)
}

const ADAPTERS = { fetch: 'wrapFetch', axios: 'addAxiosInterceptor' }
const kb = (bytes: number) => (bytes / 1024).toFixed(1)

export async function bundleSize(): Promise<void> {
  const sizes: string[][] = []
  const folders = new Map<string, number>()
  for (const [adapter, name] of Object.entries(ADAPTERS)) {
    const contents = `export { createPolicy, outcomeOf } from 'forbear'; export { ${name} } from 'forbear/${adapter}'`
    const { outputFiles, metafile } = await build({
      ...browserOptions,
      stdin: { contents, resolveDir: root },
      bundle: true,
      minify: true,
      format: 'esm',
      platform: 'browser',
      target: 'es2022',
      conditions: ['forbear-source'],
      write: false,
      metafile: true,
    })
    const code = outputFiles[0]!.contents
    sizes.push([name, kb(code.length), kb(gzipSync(code, { level: 9 }).length)])
    for (const [folder, bytes] of bytesByFolder(metafile))
      folders.set(folder, Math.max(bytes, folders.get(folder) ?? 0))
  }
  printTable('Browser bundle, by esbuild', ['createPolicy and outcomeOf, with', 'minified KB', 'gzipped KB'], sizes)

  const largest = [...folders].filter(([, bytes]) => bytes > 0).toSorted(([, a], [, b]) => b - a)
  printTable(
    'What they are made of',
    ['', 'minified KB, at most'],
    largest.map(([folder, bytes]) => [folder, kb(bytes)]),
  )
}

function bytesByFolder({ outputs }: Metafile): Map<string, number> {
  const folders = new Map<string, number>()
  for (const [file, { bytesInOutput }] of Object.entries(Object.values(outputs)[0]!.inputs)) {
    const folder = dirname(file).replace(/^.*packages\//, '')
    folders.set(folder, (folders.get(folder) ?? 0) + bytesInOutput)
  }
  return folders
}
