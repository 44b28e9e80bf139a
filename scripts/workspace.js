// What the scripts know of the repository. They are plain JavaScript because an install from git runs the build with
// nothing but Node and the root's two build tools.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('..', import.meta.url))

/** A package's name, folder, and the source file behind each of its export subpaths and commands. */
function readPackage(directory) {
  const { name, exports, bin = {} } = JSON.parse(readFileSync(join(directory, 'package.json'), 'utf8'))
  const entries = Object.entries(exports)
    .filter(([, target]) => target['forbear-source'])
    .map(([subpath, target]) => ({
      specifier: name + subpath.slice(1),
      source: join(directory, target['forbear-source']),
    }))
  const commands = Object.values(bin).map((built) => join(directory, 'src', `${basename(built, '.js')}.ts`))
  return { name, directory, entries, bin, commands, forBrowsers: exports['.']?.browser !== undefined }
}

export const umbrella = readPackage(root)

export const packages = readdirSync(join(root, 'packages'))
  .map((folder) => join(root, 'packages', folder))
  .filter((directory) => existsSync(join(directory, 'package.json')))
  .map(readPackage)

/** A new folder that is removed when the process exits. */
export function scratchDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'forbear-'))
  process.once('exit', () => rmSync(directory, { recursive: true, force: true }))
  return directory
}

/** Runs the compiler. If it fails, prints its report, passed through `relabel`, and exits. */
export function tsc(args, relabel = (report) => report) {
  const compiler = join(root, 'node_modules/typescript/bin/tsc')
  try {
    execFileSync(process.execPath, [compiler, '--pretty', 'false', ...args], { cwd: root, encoding: 'utf8' })
  } catch (error) {
    console.error(relabel(error.stdout || error.message))
    process.exit(1)
  }
}

/** Writes every package's declarations to a scratch folder laid out like packages/, and returns that folder. */
export function emitDeclarations() {
  const directory = scratchDirectory()
  tsc(['--project', 'tsconfig.build.json', '--outDir', directory])
  return directory
}
