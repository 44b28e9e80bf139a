import { createPolicy } from '@forbear/core'
import { instrument } from '@forbear/otel'
import { expect } from 'vitest'
import { clientNamed, test, until } from '../conformance/harness.js'
import { startMetrics } from './sdk.js'

test('refreshes, their waiters and resends are measured, and a resend is no retry', async ({ serve, connect }) => {
  const server = await serve([401, 200])
  let issue: ((value: string) => void) | undefined
  const credential = ({ rejected }) => (rejected ? new Promise<string>((resolve) => (issue = resolve)) : 'old')
  const policy = createPolicy({ routes: [{ name: 'api', match: { origin: server.url }, auth: { credential } }] })
  const { meterProvider, read } = startMetrics()
  instrument(policy, { meterProvider })
  const answer = connect(clientNamed('undici'), policy).request(server.url)
  await until(() => issue)
  expect(await read('auth.waiting')).toMatchObject([{ value: 1 }])
  issue!('new')
  await answer
  expect(await read('auth.waiting')).toMatchObject([{ value: 0 }])
  expect(await read('auth.refreshes')).toMatchObject([
    { 'forbear.route': 'api', 'forbear.auth.result': 'ok', value: 2 },
  ])
  expect((await read('attempt.duration')).map((series) => series['forbear.attempt.kind'])).toEqual(['first', 'resend'])
  expect(await read('retries')).toEqual([])
})
