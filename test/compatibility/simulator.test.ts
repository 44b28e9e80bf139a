import { execFile } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'

const main = join(import.meta.dirname, '../../packages/simulator/src/main.ts')
const config = join(import.meta.dirname, 'release/config/forbear.json')

async function simulate(flags: string, ...more: string[]): Promise<string> {
  const args = ['--import=tsx', '--conditions=forbear-source', main, ...flags.split(' '), ...more]
  return (await promisify(execFile)(process.execPath, args, { cwd: import.meta.dirname })).stdout
}

test.concurrent('the simulator takes the flags of release 27f7b01', async ({ onTestFinished }) => {
  const folder = mkdtempSync(join(tmpdir(), 'forbear-flags-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const [html, svg] = [join(folder, 'report.html'), join(folder, 'chart.svg')]
  const size = '--rate 20 --clients 3 --processes 2 --seed 5 --runs 2'
  const flags = `rate-limit ${size} --method GET --url https://api.example/a --json -p forbear`
  const [{ policies }] = JSON.parse(await simulate(flags, '--policy', config, '--html', html, '--svg', svg))

  const result = { measures: expect.any(Object), timeline: expect.anything(), endings: { success: expect.any(Number) } }
  expect(policies).toMatchObject([result, result])
  expect(readFileSync(html, 'utf8')).toContain('<svg')
  expect(readFileSync(svg, 'utf8')).toContain('<svg')
})

test.concurrent('the simulator takes --duration', async () => {
  expect(JSON.parse(await simulate('flaky --rate 5 --duration 2 --json -p forbear'))).toHaveLength(1)
})

// The reference experiments take minutes. An unknown flag is refused even beside --help.
test.concurrent('the simulator knows --reference, --help and -h', async () => {
  expect(await simulate('--reference --help -h')).toMatch(/usage/i)
})
