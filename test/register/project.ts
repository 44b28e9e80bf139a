// A scratch project with forbear compiled into its node_modules, and no undici unless a test asks by alias.
// Applications run there in a plain Node with no loader, since `register` depends on how Node itself loads modules.
import { execFile } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import umbrella from '../../package.json' with { type: 'json' }

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url))
const nodeMajor = Number.parseInt(process.versions.node)

const entries = ['.', './undici', './register', './auto', './fetch', './http', './got', './axios', './testing'] as const
const fileOf = (entry: string) => entry.slice(2) || 'index'
const sourceOf = (entry: (typeof entries)[number]) => path(`../../${umbrella.exports[entry]['forbear-source']}`)

/** The aliases of the undici majors that load on this Node. */
export const undicis = ['undici6', 'undici7', ...(nodeMajor >= 22 ? ['undici8'] : [])]

export interface RunOptions {
  env?: Record<string, string>
  /** Node's flags. Default: `--import forbear/register`. */
  flags?: string[]
  extension?: 'mjs' | 'cjs'
  timeoutMs?: number
  /** What runs the application. Default: this Node. */
  program?: string
}

export interface Project {
  directory: string
  /** Writes a file into the project, under a name of its own, and returns its path. */
  write(name: string, content: string | Uint8Array): string
  /** An application in TypeScript as source to `run`. The packages that it imports are installed. */
  compile(file: URL): Promise<string>
  run(source: string, options?: RunOptions): Promise<{ code: unknown; stdout: string; stderr: string }>
  /** Runs an application that must succeed in silence, and returns the JSON that it printed. */
  result(source: string, options?: RunOptions): Promise<any>
  remove(): void
}

export async function createProject(): Promise<Project> {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), 'forbear-register-')))
  const forbear = join(directory, 'node_modules/forbear')
  await build({
    entryPoints: Object.fromEntries(entries.map((entry) => [fileOf(entry), sourceOf(entry)])),
    conditions: ['forbear-source'],
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    outdir: forbear,
  })
  const exports = Object.fromEntries(entries.map((entry) => [entry, `./${fileOf(entry)}.js`]))
  writeFileSync(join(forbear, 'package.json'), JSON.stringify({ name: 'forbear', type: 'module', exports }))
  function link(name: string, installedAs = name) {
    const place = join(directory, 'node_modules', name)
    mkdirSync(dirname(place), { recursive: true })
    if (!existsSync(place)) symlinkSync(realpathSync(path(`../node_modules/${installedAs}`)), place, 'junction')
  }
  for (const name of [...undicis, 'axios']) link(name, name.replace('7', ''))

  async function compile(file: URL) {
    const options = { bundle: true, packages: 'external', format: 'esm', platform: 'node' } as const
    const built = await build({ ...options, entryPoints: [fileURLToPath(file)], write: false, metafile: true })
    for (const { path: name } of Object.values(built.metafile.outputs)[0].imports)
      if (!/^(node:|forbear)/.test(name)) link(name)
    return built.outputFiles[0].text
  }

  let files = 0
  function write(name: string, content: string | Uint8Array) {
    const file = join(directory, `${++files}-${name}`)
    writeFileSync(file, content)
    return file
  }

  const run: Project['run'] = (source, given = {}) =>
    new Promise((resolve) => {
      const { env, flags = ['--import', 'forbear/register'], extension = 'mjs', program = process.execPath } = given
      // Nothing is inherited, least of all the machine's own proxy settings.
      const options = { cwd: directory, env: { ...env }, timeout: given.timeoutMs ?? 25_000 }
      execFile(program, [...flags, write(`app.${extension}`, source)], options, (error, stdout, stderr) =>
        resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
      )
    })

  async function result(source: string, options?: RunOptions) {
    const { code, stdout, stderr } = await run(source, options)
    if (code !== 0 || stderr !== '') throw new Error(`The application ended with ${String(code)}:\n${stderr}`)
    return JSON.parse(stdout)
  }

  return { directory, write, compile, run, result, remove: () => rmSync(directory, { recursive: true, force: true }) }
}
