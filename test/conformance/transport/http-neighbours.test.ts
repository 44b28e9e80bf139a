// Mocks and tracers hook node:http for the whole process, so each pairing has a process of its own.
import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { describe, expect } from 'vitest'
import { isGot16 } from '../clients.js'
import { keysAt, test } from '../harness.js'

const cwd = fileURLToPath(new URL('.', import.meta.url))
/** The project that has got 16 is the one for nock 15. */
const nock = isGot16 ? 'nock15' : 'nock'

async function run(...args: string[]) {
  const flags = ['--import=tsx', '--conditions=forbear-source']
  const { stdout } = await promisify(execFile)(process.execPath, [...flags, 'http-neighbours-app.ts', ...args], { cwd })
  return JSON.parse(stdout)
}

describe.for(['before', 'after'])('with interceptHttp loaded %s it', (order) => {
  test.for([nock, 'msw'])('%s answers each attempt', async (mock, { serve }) => {
    const server = await serve([200])
    expect(await run(mock, order, server.url)).toEqual({ body: 'mocked', seen: 3 })
    expect(server.requests).toEqual([])
  })

  test('OpenTelemetry has one span for the call, which every attempt names', async ({ serve }) => {
    const server = await serve([{ fault: 'reset' }, 503, { body: 'real' }])
    expect(await run('opentelemetry', order, server.url)).toEqual({ body: 'real', seen: 1 })
    expect([...new Set(keysAt(server, 'traceparent'))]).toEqual([expect.stringMatching(/^00-/)])
  })
})
