// Node's built-in fetch is one undici and the npm package another. Each pairing retries, or says why it cannot.
import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { describe, expect } from 'vitest'
import { undiciMajor } from '../clients.js'
import { test } from '../harness.js'

const fetchMajor = Number.parseInt(process.versions.undici!)
const name = { 6: 'undici6', 7: 'undici', 8: 'undici8' }[undiciMajor]
const cwd = fileURLToPath(new URL('.', import.meta.url))
const namesTheVersions = expect.stringContaining(
  `Node ${process.versions.node}, whose fetch is undici ${process.versions.undici}`,
)

function expected(route: string) {
  const fetchTooNew = fetchMajor >= 8 && undiciMajor === 6
  const fetchTooOld = fetchMajor < 8 && undiciMajor === 8
  if (route === 'option' && (fetchTooNew || fetchTooOld))
    return { error: namesTheVersions, warnings: fetchTooNew ? expect.any(Array) : [] }
  return fetchTooNew ? { status: 503, warnings: [namesTheVersions] } : { status: 200, warnings: [] }
}

describe.for(['interceptor', 'wrapper'])(
  `the fetch of undici ${fetchMajor} over undici ${undiciMajor} and our %s`,
  (attachment) => {
    test.for(['global', 'option'])(
      'retries or explains itself, given the dispatcher as the %s',
      async (route, { serve }) => {
        const server = await serve([503, 200])
        const args = [
          '--import=tsx',
          '--conditions=forbear-source',
          'pairing-app.ts',
          name,
          server.url,
          attachment,
          route,
        ]
        const { stdout } = await promisify(execFile)(process.execPath, args, { cwd })
        expect(JSON.parse(stdout)).toEqual(expected(route))
      },
    )
  },
)
