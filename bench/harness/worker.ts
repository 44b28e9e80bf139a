// Everything measured runs in a process of its own, on plain Node. Subjects would otherwise tax each other: they would
// share inline caches and a heap, and on Node 20 one use of AsyncLocalStorage slows every promise after it.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { basename, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { newestClients } from './clients.js'

/** Where compiled workers and profiles go. */
export const outputDirectory = fileURLToPath(new URL('../dist', import.meta.url))

type Functions = Record<string, (...args: never[]) => unknown>

/** A module in another process. It takes one `ask` at a time. */
export interface Worker<Module extends Functions> extends AsyncDisposable {
  readonly pid: number
  ask<Name extends keyof Module>(
    name: Name,
    ...args: Parameters<Module[Name]>
  ): Promise<Awaited<ReturnType<Module[Name]>>>
}

const compiled = new Map<string, Promise<string>>()

/** `command` runs Node, and may do so under another program. */
export async function startWorker<Module extends Functions>(
  module: URL,
  [execPath, ...execArgv] = [process.execPath, '--expose-gc'],
): Promise<Worker<Module>> {
  const source = fileURLToPath(module)
  if (!compiled.has(source)) compiled.set(source, compile(source))
  const child = fork(new URL('host.js', import.meta.url), [await compiled.get(source)!], {
    execPath,
    execArgv,
    serialization: 'advanced',
    // The servers are local, whatever proxy the environment names.
    env: { ...process.env, no_proxy: '*', NO_PROXY: '*' },
  })
  const exited = once(child, 'exit')
  const answer = () =>
    Promise.race([
      once(child, 'message').then(([{ result }]) => result),
      exited.then(([code, signal]) => Promise.reject(new Error(`${source} ended with ${signal ?? `code ${code}`}`))),
    ])
  await answer()
  return {
    pid: child.pid!,
    ask(name, ...args) {
      child.send({ name, args })
      return answer()
    },
    async [Symbol.asyncDispose]() {
      child.kill()
      await exited
    },
  }
}

/**
 * Bundles a worker and today's forbear source as the release build does. tsx would wrap every closure to keep its
 * name, which costs more than some of what is measured. Other libraries load as they were published.
 */
async function compile(source: string): Promise<string> {
  const outdir = join(outputDirectory, basename(dirname(source)))
  await build({
    entryPoints: [source],
    outdir,
    bundle: true,
    // What is imported late, such as `forbear/auto`, must not run before then.
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    conditions: ['forbear-source'],
    alias: newestClients,
    external: [
      'undici',
      'got',
      ...Object.values(newestClients),
      'axios',
      'axios-retry',
      'ky',
      'cockatiel',
      '@smithy/*',
    ],
  })
  return join(outdir, `${basename(source, '.ts')}.js`)
}
