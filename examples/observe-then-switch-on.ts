// A team observes its service, reads the report and switches forbear on. The service's code, in shop/, never changes.
import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { startFaultyServer } from 'forbear/testing'

// Stand-ins for three APIs. GitHub's fails one request in twenty, and later stops answering one.
const ok = { headers: { 'content-type': 'application/json' }, body: '{}' }
let hangsNext = false
const github = await startFaultyServer(({ number }) => {
  if (!hangsNext) return number % 20 === 0 ? 503 : ok
  hangsNext = false
  return { fault: 'hang' }
})
const openai = await startFaultyServer([{ ...ok, delayMs: 5 }])
const stripe = await startFaultyServer([ok])

async function node(args: string[], env: Record<string, string> = {}) {
  const options = { cwd: import.meta.dirname, env }
  return (await promisify(execFile)(process.execPath, [...process.execArgv, ...args], options)).stdout
}

const apis = { GITHUB_URL: github.url, OPENAI_URL: openai.url, STRIPE_PORT: new URL(stripe.url).port }
const service = (env: Record<string, string>) =>
  node(['--import', 'forbear/auto', 'shop/service.ts'], { ...apis, ...env })
/** In your project, this is `npx forbear`. */
const forbear = (...args: string[]) => node(['../packages/report/src/main.ts', ...args])

const folder = mkdtempSync(join(tmpdir(), 'forbear-example-'))
const observed = join(folder, 'observed')
const config = join(folder, 'forbear.json')

const before = await service({ FORBEAR_OBSERVE: observed, ORDERS: '120' })
console.log(`1. Observing changes nothing: ${before}`)
assert.equal(before.trim(), '6 of 120 orders failed')

const report = await forbear('report', observed)
console.log(`2. The report\n\n${report}`)
assert.match(report, /348 calls to 3 dependencies/)
writeFileSync(config, await forbear('report', observed, '--config'))

// Only the limit that the report suggested ends this wait: the SDK has none, and forbear/auto sets none by itself.
hangsNext = true
const after = await service({ FORBEAR_CONFIG: config, ORDERS: '40' })
console.log(`3. Switched on, with the same failures and a request that hangs: ${after}`)
assert.equal(after.trim(), '0 of 40 orders failed')

await Promise.all([github.close(), openai.close(), stripe.close()])
rmSync(folder, { recursive: true })
