// What forbear costs before the first call.
import { execFileSync } from 'node:child_process'
import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'
import type { Options } from '../harness/command-line.js'
import { median } from '../harness/statistics.js'
import { printTable, verdict } from '../harness/table.js'

const TARGET_IMPORT_MS = 15
const TARGET_BUNDLE_KB = 15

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
    return [`core + ${adapter} adapter`, ms.toFixed(1), verdict(ms < TARGET_IMPORT_MS, `${TARGET_IMPORT_MS} ms`)]
  })
  printTable('Import time of the built packages, after the client itself', ['', 'median ms', 'target'], rows)
}

export async function bundleSize(): Promise<void> {
  const contents = "export { createPolicy } from 'forbear'; export { addAxiosInterceptor } from 'forbear/axios'"
  const { outputFiles, metafile } = await build({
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
  const gzippedKb = gzipSync(code, { level: 9 }).length / 1024
  const met = verdict(gzippedKb < TARGET_BUNDLE_KB, `${TARGET_BUNDLE_KB} KB`)
  printTable(
    'Browser bundle, by esbuild',
    ['', 'minified KB', 'gzipped KB', 'target'],
    [['createPolicy + addAxiosInterceptor', (code.length / 1024).toFixed(1), gzippedKb.toFixed(1), met]],
  )

  const folders = new Map<string, number>()
  for (const [file, { bytesInOutput }] of Object.entries(Object.values(metafile.outputs)[0]!.inputs)) {
    const folder = dirname(file).replace(/^.*packages\//, '')
    folders.set(folder, (folders.get(folder) ?? 0) + bytesInOutput)
  }
  const largest = [...folders].filter(([, bytes]) => bytes > 0).toSorted(([, a], [, b]) => b - a)
  printTable(
    'What it is made of',
    ['', 'minified KB'],
    largest.map(([folder, bytes]) => [folder, (bytes / 1024).toFixed(1)]),
  )
}
