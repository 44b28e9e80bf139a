import { cpSync, mkdtempSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { inject } from 'vitest'
import umbrella from '../../package.json' with { type: 'json' }
import workspace from '../package.json' with { type: 'json' }
import { run } from './run.js'

/** The specifier of each entry of the umbrella: `forbear`, `forbear/got` and so on. */
export const entries = Object.keys(umbrella.exports)
  .filter((subpath) => subpath !== './package.json')
  .map((subpath) => `forbear${subpath.slice(1)}`)

/** The tarball of the umbrella, or of the scoped package named. */
export const tarball = (name?: string) =>
  join(inject('tarballs'), `forbear-${name ? `${name}-` : ''}${umbrella.version}.tgz`)

/** Install specifiers for the versions that the rest of the suite runs on. */
export const tested = (...names: (keyof typeof workspace.devDependencies)[]) =>
  names.map((name) => `${name}@${workspace.devDependencies[name]}`)

/** A user's new project, outside the repository, holding only the fixtures. */
export function createProject() {
  const directory = mkdtempSync(join(inject('scratch'), 'project-'))
  const write = (name: string, text: string) => writeFileSync(join(directory, name), text)
  const node = (...args: string[]) => run(directory, process.execPath, ...args)
  cpSync(join(import.meta.dirname, 'fixtures'), directory, { recursive: true })
  write('package.json', '{ "private": true }')
  return {
    directory,
    write,
    node,
    npm: (...args: string[]) =>
      run(directory, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...args),
    pnpm: (...args: string[]) => run(directory, 'npx', '-y', 'pnpm@12.30.1', 'add', '--prefer-offline', ...args),
    /** What became of one call through each client, to a server that fails the first attempt. */
    async retry(loader: keyof typeof loaders, family: 'forbear' | 'forbear-released' | '@forbear', clients: string[]) {
      return JSON.parse(await node(...loaders[loader], family, ...clients))
    },
  }
}

export const loaders = {
  import: ['main.cjs', 'import'],
  require: ['main.cjs', 'require'],
  // Node's `require` prefers the ES modules; this is the only way that plain Node reaches the CommonJS build.
  'require of the CommonJS build': ['--no-experimental-require-module', 'main.cjs', 'require'],
}

/** What `retry` returns when forbear, and not the client, made each second attempt. */
export const retried = (clients: string[]) =>
  Object.fromEntries(clients.map((client) => [client, { body: 'ok', received: 2, retries: 1, attempts: 2 }]))
