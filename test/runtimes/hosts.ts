// Starts program.ts in each runtime.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { startFaultyServer } from '@forbear/testing'
import { build, type BuildOptions } from 'esbuild'
import { browserOptions } from '../../scripts/browser-options.js'
import { HOME, launchChromium } from '../real/browser.js'
import { findProgram, reportMissing } from '../real/programs.js'
import type { Order } from './program.js'

export interface Host {
  call(order: Order): Promise<any>
  close(): Promise<void>
}

const here = (name: string) => fileURLToPath(new URL(name, import.meta.url))

/** The install scripts that would link it are not run, so it is looked for in the package for this platform. */
export function binaryOf(name: string): string | undefined {
  const manifest = createRequire(import.meta.url).resolve(`${name}/package.json`)
  const { optionalDependencies } = JSON.parse(readFileSync(manifest, 'utf8'))
  const found = Object.keys(optionalDependencies)
    .flatMap((each) => [`bin/${name}`, name].map((file) => join(dirname(manifest), '..', each, file)))
    .find((path) => existsSync(path))
  return found ?? reportMissing(name, `${name} has no binary for this platform`)
}

async function startProcess(binary: string, args: string[], options: BuildOptions, config = ''): Promise<Host> {
  const cwd = mkdtempSync(join(tmpdir(), 'forbear-runtime-'))
  await build({
    entryPoints: [here('worker.ts')],
    outfile: join(cwd, 'worker.mjs'),
    bundle: true,
    format: 'esm',
    ...options,
  })
  writeFileSync(join(cwd, 'config.capnp'), config)
  writeFileSync(join(cwd, 'receipt.txt'), 'paid in full')
  const env = { HOME: cwd, DO_NOT_TRACK: '1', DENO_NO_UPDATE_CHECK: '1', NO_COLOR: '1' }
  const child = spawn(binary, args, { cwd, env })
  let log = ''
  child.stderr.on('data', (chunk) => (log += chunk))
  const exited = once(child, 'close')
  const died = exited.then(() => Promise.reject(new Error(`${binary} has ended:\n${log}`)))
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), died])
  const url = `http://127.0.0.1:${JSON.parse(line).port}`
  return {
    async call(order) {
      const response = await Promise.race([fetch(url, { method: 'POST', body: JSON.stringify(order) }), died])
      if (!response.ok) throw new Error(`${await response.text()}\n${log}`)
      return response.json()
    },
    async close() {
      child.kill('SIGKILL')
      await exited
      rmSync(cwd, { recursive: true })
      if (/uncaught|unhandled|different request/i.test(log)) throw new Error(log)
    },
  }
}

/** axios's Node build, which Bun and Deno use, requires Node's modules. */
const LIKE_NODE: BuildOptions = {
  platform: 'node',
  conditions: ['forbear-source'],
  banner: {
    js: `import { createRequire as requireAt } from 'node:module'; const require = requireAt(import.meta.url)`,
  },
}
const LIKE_BUNDLER: BuildOptions = {
  ...browserOptions,
  bundle: true,
  minify: true,
  globalName: 'app',
  conditions: ['forbear-source'],
}
const LIKE_WRANGLER: BuildOptions = { platform: 'browser', conditions: ['forbear-source', 'workerd', 'worker'] }

const workerdConfig = (flag: string, date: string) => `
  using Workerd = import "/workerd/workerd.capnp";
  const config :Workerd.Config = (
    services = [
      (name = "main", worker = (
        modules = [(name = "worker.mjs", esModule = embed "worker.mjs")],
        compatibilityDate = "${date}", compatibilityFlags = [${flag}],
      )),
      (name = "internet", network = (allow = ["local"])),
    ],
    sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
  );`

const startWorkerd = (flag: string, date: string) => (binary: string) =>
  startProcess(binary, ['serve', 'config.capnp', '--control-fd=1'], LIKE_WRANGLER, workerdConfig(flag, date))

async function startChromium(binary: string): Promise<Host> {
  const [browser, home] = await Promise.all([launchChromium(binary), startFaultyServer([HOME])])
  const page = await browser.newPage()
  const errors: Error[] = []
  page.on('pageerror', (error) => errors.push(error))
  await page.goto(home.url)
  const { outputFiles } = await build({ ...LIKE_BUNDLER, entryPoints: [here('program.ts')], write: false })
  await page.addScriptTag({ content: outputFiles[0].text })
  return {
    // As text, since the test runner rewrites functions.
    call: (order) => page.evaluate(`app.call(${JSON.stringify(order)})`),
    async close() {
      await Promise.all([browser.close(), home.close()])
      if (errors.length > 0) throw errors[0]
    },
  }
}

const workerd = binaryOf('workerd')

export const runtimes: { name: string; binary: string | undefined; start(binary: string): Promise<Host> }[] = [
  {
    name: 'Chromium',
    binary: findProgram('wrapFetch in a browser', 'chromium', 'chromium-browser', 'google-chrome'),
    start: startChromium,
  },
  {
    name: 'Bun',
    binary: binaryOf('bun'),
    start: (binary) => startProcess(binary, ['--no-install', 'worker.mjs'], LIKE_NODE),
  },
  {
    name: 'Deno',
    binary: binaryOf('deno'),
    start: (binary) =>
      startProcess(binary, ['run', '--no-remote', '--allow-net=127.0.0.1', '--allow-env', 'worker.mjs'], LIKE_NODE),
  },
  // The oldest date that we support, with none of Node's modules, and a recent one with all of them.
  { name: 'workerd', binary: workerd, start: startWorkerd('', '2024-11-11') },
  { name: 'workerd with nodejs_compat', binary: workerd, start: startWorkerd('"nodejs_compat"', '2026-06-01') },
]
