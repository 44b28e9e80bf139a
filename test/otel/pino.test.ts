// Runs the manual's own recipe, so that the two cannot drift apart.
import { readFileSync } from 'node:fs'
import { pino } from 'pino'
import { expect } from 'vitest'
import { clientNamed, test } from '../conformance/harness.js'

const manual = readFileSync(new URL('../../docs/guides/telemetry.md', import.meta.url), 'utf8')
const recipe = /```ts\n(import [^`]*'pino'[^`]*)```/.exec(manual)![1]!.replaceAll(/^import .*\n/gm, '')

test('the pino recipe logs each retry and the failure, and no secret', async ({ scene }) => {
  const { request, policy, events } = await scene(clientNamed('fetch'), [503], {
    routes: [{ name: 'webhook', match: { pathPrefix: '/hooks' } }],
  })
  const lines: string[] = []
  // oxlint-disable-next-line typescript/no-implied-eval -- The code is this repository's own manual.
  new Function('createPolicy', 'pino', recipe)(
    () => policy,
    (options) => pino(options, { write: (line) => lines.push(line) }),
  )
  await request({ headers: { authorization: 'secret' } }, '/hooks/secret?token=secret')
  await events.end()
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { level: 30, msg: 'retrying', route: 'webhook', attempt: 2, status: 503 },
    { level: 30, msg: 'retrying', attempt: 3 },
    { level: 40, msg: 'call failed', stopReason: 'attempts', attempts: 3 },
  ])
  expect(lines.join()).not.toContain('secret')
})
