// The soak is worth only as much as its checks' ability to fail.
import { execFile } from 'node:child_process'
import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { startFaultyServer } from '@forbear/testing'
import { expect, test } from 'vitest'
import { lateAbortHangsFetch, makeCall } from './call.js'
import { Ledger } from './ledger.js'
import { type Plan, planOf, requestBodyOf, responseBodyOf } from './plan.js'

const write = (id: number): Plan => ({
  ...planOf(1, id),
  method: 'POST',
  write: true,
  body: { kind: 'bytes', size: 100 },
  signal: 'none',
})

function brokenRules(...arrivals: { id: number; key?: string; body?: Buffer }[]): string[] {
  const ledger = new Ledger()
  for (const { id, key, body = requestBodyOf(write(id)) } of arrivals) {
    ledger.record(write(id), { headers: { 'idempotency-key': key }, body, complete: true } as any)
  }
  ledger.checkBodies()
  return Object.keys(ledger.violations).filter((rule) => ledger.violations[rule].size > 0)
}

const keyed = { id: 1, key: 'a' }

test('the ledger accepts a keyed write that is repeated faithfully', () => {
  expect(brokenRules(keyed, keyed, keyed, { id: 2 })).toEqual([])
})

test.for([
  { rule: 'unkeyed writes applied twice', arrivals: [{ id: 1 }, { id: 1 }] },
  { rule: 'keys shared between calls', arrivals: [keyed, { id: 2, key: 'a' }] },
  { rule: 'keys changed between attempts', arrivals: [keyed, { id: 1, key: 'b' }] },
  { rule: 'altered request bodies', arrivals: [keyed, { ...keyed, body: Buffer.alloc(0) }] },
  { rule: 'calls over the attempt limit', arrivals: [keyed, keyed, keyed, keyed] },
])('the ledger finds $rule', ({ rule, arrivals }) => {
  expect(brokenRules(...arrivals)).toEqual([rule])
})

test('a caller finds a response that ends early, or that is spliced from two', async () => {
  const plan: Plan = { ...write(1), reading: 'streamed', responseSize: 100 }
  const [first, second] = [responseBodyOf(plan, 1), responseBodyOf(plan, 2)]
  const read = (...body: Buffer[]) => {
    const client: any = { stream: async () => ({ status: 200, headers: { 'x-answer': '1' }, body }) }
    return makeCall(client, '', plan, new AbortController().signal)
  }
  expect(await read(first.subarray(0, 50), first.subarray(50))).toBe('succeeded')
  expect(await read(first.subarray(0, 50))).toBe('altered')
  expect(await read(first.subarray(0, 50), second.subarray(50))).toBe('altered')
})

test('the soak spares fetch a late abort only where the bare fetch hangs on one', async ({ onTestFinished }) => {
  const server = await startFaultyServer([{ fault: 'drip', body: 'abc', chunkBytes: 1, intervalMs: 10 }])
  onTestFinished(() => server.close())
  const controller = new AbortController()
  const arrived = new Promise((resolve) => {
    subscribe('undici:request:trailers', resolve)
    onTestFinished(() => void unsubscribe('undici:request:trailers', resolve))
  })
  const response = await fetch(server.url, { signal: controller.signal })
  const reader = response.body!.getReader()
  await arrived
  await nextTurn()
  controller.abort()
  const drain = async () => {
    while (!(await reader.read()).done);
  }
  const outcome = await Promise.race([drain().catch(() => 'rejected'), sleep(500, 'hung')])
  expect([outcome, response.status]).toEqual([lateAbortHangsFetch ? 'hung' : 'rejected', 200])
})

test('the soak fails when every write is declared safe to repeat', { timeout: 180_000 }, async () => {
  const node = ['--import=tsx', '--conditions=forbear-source', '--expose-gc']
  const overrides = { idempotent: true, retry: { maxElapsedMs: 20_000 } }
  const flags = ['--calls=400', '--origins=0', `--overrides=${JSON.stringify(overrides)}`]
  const cwd = fileURLToPath(new URL('.', import.meta.url))
  await expect(promisify(execFile)(process.execPath, [...node, 'main.ts', ...flags], { cwd })).rejects.toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^FAIL +\d+ unkeyed writes applied twice$/m),
  })
})
