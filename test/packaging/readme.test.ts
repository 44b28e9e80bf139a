// The README's own words, run in an empty folder.
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, inject, onTestFinished, test } from 'vitest'
import { startFaultyServer } from '../../packages/testing/src/server/faulty-server.js'
import { run } from './run.js'

const readme = readFileSync(join(import.meta.dirname, '../../README.md'), 'utf8')

const section = (heading: string) => readme.split(`\n## ${heading}\n`)[1]!.split('\n## ')[0]!
const blocksUnder = (heading: string) =>
  Array.from(section(heading).matchAll(/```\w+\n([^]*?)```/g), (match) => match[1]!)

const directory = mkdtempSync(join(inject('scratch'), 'empty-'))
const shell = (commands: string) => run(directory, 'sh', '-ec', commands)

beforeAll(() =>
  shell(blocksUnder('Install')[0]!.replace('git+file:///path/to/forbear', inject('gitUrl'))).then(() => {}),
)

test('observing changes nothing and gives a report, whose config then cuts and retries a request that hangs', async () => {
  const [observe, switchOn] = blocksUnder('Observe, then switch on')
  let hangs = false
  const server = await startFaultyServer(({ number }) => {
    if (!hangs) return number % 50 === 0 ? 503 : 200
    hangs = false
    return { fault: 'hang' }
  })
  onTestFinished(() => server.close())
  writeFileSync(
    join(directory, 'app.js'),
    `const { get } = require('node:http')
    const viaHttp = (url) => new Promise((resolve) => get(url, (response) => resolve(response.resume().statusCode)))
    const viaFetch = async (url) => (await fetch(url)).status
    async function main() {
      let failed = 0
      for (let i = 0; i < 75; i++) for (const via of [viaHttp, viaFetch]) if ((await via('${server.url}')) !== 200) failed++
      console.log(failed + ' failed')
    }
    main()`,
  )
  const observed = await shell(observe!)
  expect(observed).toMatch(/^3 failed\n150 calls to 1 dependency/)
  expect(observed).toContain('Would have retried 3')
  hangs = true
  expect(await shell(switchOn!)).toBe('0 failed\n')
})

/** got would retry by itself, so the retries are also counted by forbear's events. */
const application = `
  import { once } from 'node:events'
  import { createServer } from 'node:http'
  import { request } from 'undici'

  const seen = new Set()
  const server = createServer(({ url }, response) => {
    response.writeHead(seen.has(url) ? 200 : 503).end()
    seen.add(url)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const base = 'http://127.0.0.1:' + server.address().port

  const retried = []
  policy.on('retry', ({ path }) => retried.push(path))
  const statuses = [
    (await request(base + '/undici')).statusCode,
    (await fetch(base + '/fetch')).status,
    (await client(base + '/got')).statusCode,
    (await axios(base + '/axios', { proxy: false })).status,
  ]
  process.stdout.write(JSON.stringify({ statuses, retried }), () => process.exit())`

test('attaching in code gives a working retry through each client', async () => {
  const heading = 'Or attach it in code'
  await shell(/`(npm install .*?)`/.exec(section(heading))![1]!)
  writeFileSync(join(directory, 'app.mjs'), blocksUnder(heading)[0] + application)
  expect(JSON.parse(await run(directory, process.execPath, 'app.mjs'))).toEqual({
    statuses: [200, 200, 200, 200],
    retried: ['/undici', '/fetch', '/got', '/axios'],
  })
})
