// A scratch project with forbear compiled into its node_modules, and no undici unless a test asks by alias.
// Applications run there in a plain Node with no loader, since `register` depends on how Node itself loads modules.
import { execFile } from 'node:child_process'
import { mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url))
const nodeMajor = Number.parseInt(process.versions.node)

/** The aliases of the undici majors that load on this Node. */
export const undicis = ['undici6', 'undici7', ...(nodeMajor >= 22 ? ['undici8'] : [])]

export interface RunOptions {
  env?: Record<string, string>
  /** Node's flags. Default: `--import forbear/register`. */
  flags?: string[]
  extension?: 'mjs' | 'cjs'
}

export interface Project {
  directory: string
  /** Writes a file into the project, under a name of its own, and returns its path. */
  write(name: string, content: string | Uint8Array): string
  run(source: string, options?: RunOptions): Promise<{ code: unknown; stdout: string; stderr: string }>
  /** Runs an application that must succeed in silence, and returns the JSON that it printed. */
  result(source: string, options?: RunOptions): Promise<any>
  remove(): void
}

export async function createProject(): Promise<Project> {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), 'forbear-register-')))
  const forbear = join(directory, 'node_modules/forbear')
  await build({
    entryPoints: {
      index: path('../../packages/core/src/index.ts'),
      undici: path('../../packages/undici/src/index.ts'),
      register: path('../../packages/undici/src/register.ts'),
    },
    conditions: ['forbear-source'],
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    outdir: forbear,
  })
  const exports = { '.': './index.js', './undici': './undici.js', './register': './register.js' }
  writeFileSync(join(forbear, 'package.json'), JSON.stringify({ name: 'forbear', type: 'module', exports }))
  for (const name of [...undicis, 'axios']) {
    const installed = realpathSync(path(`../node_modules/${name.replace('7', '')}`))
    symlinkSync(installed, join(directory, 'node_modules', name), 'junction')
  }

  let files = 0
  function write(name: string, content: string | Uint8Array) {
    const file = join(directory, `${++files}-${name}`)
    writeFileSync(file, content)
    return file
  }

  const run: Project['run'] = (source, { env, flags = ['--import', 'forbear/register'], extension = 'mjs' } = {}) =>
    new Promise((resolve) => {
      // Nothing is inherited, least of all the machine's own proxy settings.
      const options = { cwd: directory, env: { ...env }, timeout: 25_000 }
      execFile(process.execPath, [...flags, write(`app.${extension}`, source)], options, (error, stdout, stderr) =>
        resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
      )
    })

  async function result(source: string, options?: RunOptions) {
    const { code, stdout, stderr } = await run(source, options)
    if (code !== 0 || stderr !== '') throw new Error(`The application ended with ${String(code)}:\n${stderr}`)
    return JSON.parse(stdout)
  }

  return { directory, write, run, result, remove: () => rmSync(directory, { recursive: true, force: true }) }
}
