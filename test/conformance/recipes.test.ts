// Runs the manual's own recipes against fakes, so that the two cannot drift apart.
import { readFileSync } from 'node:fs'
import { createPolicy } from '@forbear/core'
import type { Step } from '@forbear/testing'
import { transformSync } from 'esbuild'
import { expect } from 'vitest'
import type { ClientKind } from './clients.js'
import { eachClient, test as base } from './harness.js'

const manual = readFileSync(new URL('../../docs/guides/classify.md', import.meta.url), 'utf8')

function recipe(heading: string): (create: (options: any) => unknown) => any {
  const source = /```ts\n(.*?)```/s.exec(manual.split(`\n## ${heading}\n`)[1])![1].replaceAll(/^import .*\n/gm, '')
  // oxlint-disable-next-line typescript/no-implied-eval -- The code is this repository's own manual.
  return new Function('createPolicy', `${transformSync(source, { loader: 'ts' }).code}; return policy`) as never
}
const [graphql, slack, aws] = ['GraphQL', 'Slack', 'A throttle in a 400'].map(recipe)

const json = (value: object, status = 200) => ({ status, body: JSON.stringify(value) })
const done = json({ ok: true, data: { state: 'packed' } })

/** Posts `body` under a recipe to a fake that first answers with `step`. Returns how many requests the fake had. */
const test = base.extend('post', ({ serve, connect }) => async (kind: ClientKind, make, step: Step, body = {}) => {
  const server = await serve([step, done])
  const policy = make(({ routes: [route] }) =>
    createPolicy({
      backoff: { baseMs: 1, throttleBaseMs: 1 },
      rateLimit: false,
      routes: [{ ...route, match: { ...route.match, origin: server.url } }],
    }),
  )
  const answer = await connect(kind, policy)
    .request(`${server.url}/graphql`, { method: 'POST', body: JSON.stringify(body) })
    .catch(() => undefined)
  const expected = server.requests.length > 1 ? done : step
  expect(answer?.body).toBe(typeof expected === 'object' && 'body' in expected ? expected.body : undefined)
  return server.requests.length
})

eachClient((kind) => {
  test.for<[string, Step]>([
    ['a 503', json({}, 503)],
    ['a reset', { fault: 'reset' }],
    ['a throttle in a 200', json({ errors: [{ extensions: { code: 'THROTTLED' } }] })],
  ])('after %s, a GraphQL query is retried and a mutation is not', async ([, step], { post }) => {
    expect(await post(kind, graphql, step, { query: '{ order(id: 7) { state } }' })).toBe(2)
    expect(await post(kind, graphql, step, { query: 'mutation { refund(order: 7) { id } }' })).toBe(1)
  })

  test('a GraphQL request that cannot be read is not retried, and nor is a wrong query', async ({ post }) => {
    const long = { query: `query A { a } # ${'x'.repeat(70_000)}\n mutation B { b }`, operationName: 'B' }
    expect(await post(kind, graphql, json({}, 503), long)).toBe(1)
    expect(await post(kind, graphql, json({}, 503), { id: 'persisted' })).toBe(1)
    expect(await post(kind, graphql, json({ errors: [{ message: 'No such field' }] }), { query: '{ a }' })).toBe(1)
  })

  test('a Slack message is posted again only if it was rate limited', async ({ post }) => {
    expect(await post(kind, slack, json({ ok: false, error: 'ratelimited' }))).toBe(2)
    expect(await post(kind, slack, json({ ok: false, error: 'internal_error' }))).toBe(1)
    expect(await post(kind, slack, json({ ok: false, error: 'channel_not_found' }))).toBe(1)
  })

  test('a 400 from AWS is retried only if it is a throttle', async ({ post }) => {
    const error = (name: string) => json({ __type: `com.amazonaws.dynamodb.v20120810#${name}` }, 400)
    expect(await post(kind, aws, error('ProvisionedThroughputExceededException'))).toBe(2)
    expect(await post(kind, aws, error('ValidationException'))).toBe(1)
  })
})
