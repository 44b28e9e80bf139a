// Chromium, kept to loopback, and the scripts for its pages.
import { build } from 'esbuild'
import { chromium } from 'playwright-core'
import { expect } from 'vitest'

const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
]

export const HOME = { headers: { 'content-type': 'text/html' }, body: '<link rel="icon" href="data:,">' }

export const launchChromium = (executablePath: string | undefined) => chromium.launch({ executablePath, args: QUIET })

/** A script that leaves the entry's exports in the global `app`. As in the browser build, what is labelled `NODE` is left out. */
export async function bundleForPage(entry: string): Promise<string> {
  const built = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    platform: 'browser',
    globalName: 'app',
    conditions: ['forbear-source'],
    dropLabels: ['NODE'],
  })
  expect(built.warnings).toEqual([])
  return built.outputFiles[0].text
}
