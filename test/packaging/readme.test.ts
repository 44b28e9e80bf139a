// The README's own words, run in an empty folder.
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, inject, test } from 'vitest'
import { run } from './run.js'

const readme = readFileSync(join(import.meta.dirname, '../../README.md'), 'utf8')

const firstBlockUnder = (heading: string) => readme.split(`\n## ${heading}\n`)[1]!.match(/```\w+\n([^]*?)```/)![1]!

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

test('the install and register steps give a working retry through each client', async () => {
  const directory = mkdtempSync(join(inject('scratch'), 'empty-'))
  await run(directory, 'sh', '-c', firstBlockUnder('Install').replace('git+file:///path/to/forbear', inject('gitUrl')))
  writeFileSync(join(directory, 'app.mjs'), firstBlockUnder('Register') + application)
  expect(JSON.parse(await run(directory, process.execPath, 'app.mjs'))).toEqual({
    statuses: [200, 200, 200, 200],
    retried: ['/undici', '/fetch', '/got', '/axios'],
  })
})
