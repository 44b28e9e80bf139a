import { execFile } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { afterAll, describe, expect, test } from 'vitest'
import { Progress } from '../src/cli/progress.js'
import { run } from '../src/cli/run.js'
import { compare, comparisonAsText, experimentsOf } from '../src/reference/compare.js'
import { QUOTA } from '../src/reference/figures.js'
import { runExperiment } from '../src/experiment.js'

const directory = mkdtempSync(join(tmpdir(), 'forbear-simulator-'))
afterAll(() => rmSync(directory, { recursive: true, force: true }))

function file(name: string, content: string | Buffer) {
  writeFileSync(join(directory, name), content)
  return name
}

const read = (name: string) => readFileSync(join(directory, name), 'utf8')

function output(isTTY = false) {
  return {
    isTTY,
    text: '',
    write(text: string) {
      this.text += text
    },
  }
}

async function cli(line: string) {
  const [stdout, stderr] = [output(), output()]
  const code = await run(line.split(' '), { directory, stdout, stderr })
  return { code, stdout: stdout.text, stderr: stderr.text }
}

const json = async (line: string) => JSON.parse((await cli(`${line} --json`)).stdout)
const endings = async (line: string) => (await json(line))[0].policies[0].endings

describe('output', () => {
  test('is a table with a row for each policy, under the conditions of the run', async () => {
    const { code, stdout } = await cli('burst --clients 30 --seed 5 -p forbear -p no-retry')
    expect(code).toBe(0)
    expect(stdout).toMatch(/^burst \(1 process, seed 5\)\n30 calls start at once/)
    expect(stdout).toMatch(
      /policy +success +attempts a call +completion\n.*\n +forbear +100% +2\.00 .*\n +no-retry +0\.0% /,
    )
  })

  test('in JSON has the size that applied, the usual peers, and a word for never', async () => {
    const [overload, burst] = await json('overload burst --rate 50 --duration 30 --processes 3')
    expect(overload.size).toEqual({ rate: 50, duration: 30, processes: 3 })
    expect(burst.size).toEqual({ clients: 200, processes: 3 })
    expect(overload.policies.map(({ name }: { name: string }) => name)).toEqual([
      'forbear',
      'aws',
      'no-quota',
      'no-retry',
    ])
    expect(overload.policies[2].measures.recoveryMs).toBe('never')
  })

  test('in HTML has the charts inside it, and shows a name as text', async () => {
    await cli(`blip burst --rate 50 -p ${file('a&lt.json', '{}')} --html report.html`)
    const html = read('report.html')
    expect(html.match(/<svg /g)).toHaveLength(2)
    expect(html.match(/class="mark-line role-mark/g)).toHaveLength(3 + 2)
    expect(html).toContain('a&#38;lt.json')
    expect(html).not.toMatch(/<script|<link|src=|href="[^#]|NaN|a&lt\.json/)
  })

  test('for the grid is a table, JSON or a heat map for each policy, with the same figures', async () => {
    const line = `grid --rate 100 --latency 300 -p forbear -p ${file('b&lt.json', '{"retry":false}')}`
    const { stdout } = await cli(`${line} --html grid.html --svg grid.svg`)
    expect(stdout).toMatch(/forbear +b&lt\.json\n.*\n +100 calls\/s, 300 ms +100% +0\.0%\n/)
    const figures = [...read('grid.html').matchAll(/font-size="13px" fill="#1c2128"[^>]*>([^<]+)</g)]
    expect(figures.map(([, figure]) => figure)).toEqual(['100%', '0.0%', expect.stringMatching(/^1\.00[1-9]/), '1.000'])
    expect(read('grid.html')).not.toMatch(/<script|NaN|b&lt\.json/)
    expect(read('grid.html')).toContain(read('grid.svg').trim().slice(0, 200))
    expect((await json(line))[0].maps[0].cells[0]).toEqual({ policy: 'forbear', rate: 100, latency: 300, value: 1 })
  })

  test('in HTML has no broken axis when no call was made', async () => {
    await cli('flaky --rate 0.01 --duration 1 --html empty.html')
    expect(read('empty.html')).not.toContain('NaN')
  })

  test('in SVG is one chart with no background', async () => {
    await cli('blip --rate 50 --svg chart.svg')
    expect(read('chart.svg')).toMatch(/^<svg .*Calls that succeed.*no-quota.*<\/svg>\n$/s)
    expect(read('chart.svg')).not.toContain('white')
  })

  test('for a reference puts each figure beside the simulated one', async () => {
    const reference = { ...QUOTA, rows: QUOTA.rows.filter(({ scenario }) => scenario === 'burst') }
    const result = await runExperiment(experimentsOf(reference, 1, 2)[0]!)
    expect(comparisonAsText(compare(reference, [result]))).toMatch(
      /burst: success +2 +100% \(100%\) +[\d.]+% \(18\.0%\) +100% \(100%\) +0\.0%\n/,
    )
  })

  test('for --help names the scenarios, flags and presets', async () => {
    const { code, stdout } = await cli('--help')
    expect(code).toBe(0)
    for (const word of ['slow-tail', '--processes', 'no-quota']) expect(stdout).toContain(`\n  ${word} `)
  })
})

describe('a policy', () => {
  const text = '{\r\n  "retry": { "maxAttempts": 1 }\r\n}\r\n'

  test.each([
    ['plain.json', text],
    ['bom.json', `\uFEFF${text}`],
    ['little.json', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['big.json', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['module.mjs', `export default ${text}`],
    ['script.cjs', `module.exports = ${text}`],
  ])('is read from %s', async (name, content) => {
    expect(await endings(`burst -p ${file(name, content)}`)).toEqual({ attempts: 200 })
  })

  test('has its routes matched against --url and --method', async () => {
    const routes = [{ match: { origin: 'https://pay.example' }, idempotencyKey: true }]
    const post = `burst -p ${file('routes.json', JSON.stringify({ routes }))} --method post`
    expect(await endings(post)).toEqual({ unsafe: 200 })
    expect(await endings(`${post} --url https://pay.example/charges`)).toEqual({ success: 200 })
  })
})

test.each([
  ['--rat 5', /Unknown flag --rat: .*--rate/],
  ['--rate', /--rate.*missing/],
  ['--rate 1,000', /Invalid --rate: got '1,000', expected a number from/],
  ['--seed=', /Invalid --seed: got ''/],
  ['--processes 2.5', /Invalid --processes: got '2.5', expected a whole number/],
  ['--url api.example', /Invalid --url/],
  ['--method G/T', /Invalid --method/],
  ['constructor', /Unknown scenario 'constructor': the scenarios are flaky, /],
  ['policy.json', /write --policy policy.json/],
  ['contention --rate 5', /--rate does not apply to contention/],
  ['grid --duration 5', /--duration does not apply to grid/],
  ['flaky --latency 5', /--latency does not apply to flaky/],
  ['grid --rate 100000', /grid would make 7,000,000 calls a run/],
  ['grid blip --svg two.svg', /--svg draws one scenario/],
  ['outage --duration 20', /too short for outage, which needs at least 70/],
  ['flaky --rate 1000000', /60,000,000 calls a run/],
  ['--svg all.svg', /--svg draws one scenario/],
  ['--html missing/report.html', /Cannot write --html file .*folder does not exist/],
  ['--html .', /it is a folder/],
  ['--reference -p aws', /cannot take --policy/],
  ['--dialogue blip', /--dialogue runs fixed experiments, so it cannot take blip/],
  ['--dialogue --reference', /--reference .* cannot take --dialogue/],
  ['-p asw', /No policy 'asw': there is no file .*asw, and the presets are forbear, aws/],
  [`-p ${file('cut.json', '{ "retry": ')}`, /Cannot use policy file .*cut\.json: .*JSON/],
  [`-p ${file('list.json', '[]')}`, /list\.json: .*got an array, expected an object/],
  [`-p ${file('typo.json', '{"retry":{"attempts":2}}')}`, /typo\.json: Unknown option retry\.attempts/],
  [`-p ${file('named.mjs', 'export const options = {}')}`, /named\.mjs: .*no default export/],
  [`-p ${file('made.mjs', 'export default { execute() {} }')}`, /made\.mjs: it exports a policy/],
])('%s is refused before anything runs', async (line, message) => {
  expect(await cli(line)).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) })
})

test.each([
  ['a terminal, on one line that is then cleared', true, '\rSimulating x: 50%\x1b[K\rSimulating x: 75%\x1b[K\r\x1b[K'],
  ['a log, seldom', false, 'Simulating x: 50%\n'],
])('progress shows only once a run is long: in %s', (_, isTTY, expected) => {
  const stderr = output(isTTY)
  const times = [100, 6_000, 6_200]
  let now = 0
  const progress = new Progress(stderr, () => now)
  for (const [index, time] of times.entries()) {
    now = time
    progress.show('x', (index + 1) / 4)
  }
  progress.clear()
  expect(stderr.text).toBe(expected)
})

test("the program takes paths from the user's folder, and exits though a policy module left a timer", async () => {
  const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url))
  const name = file('lingering.mjs', 'setInterval(() => {}, 1000); export default {}')
  const args = ['--import=tsx', '--conditions=forbear-source', path('../src/main.ts'), 'burst', '-p', name, '--json']
  const env = { ...process.env, npm_lifecycle_event: 'simulate', INIT_CWD: directory }
  const { stdout } = await promisify(execFile)(process.execPath, args, {
    cwd: path('../../../test'),
    env,
    timeout: 100_000,
  })
  expect(JSON.parse(stdout)[0].policies[0].endings).toEqual({ success: 200 })
}, 120_000)
