// GraphQL sends reads as POSTs, and reports failures inside a 200. HTTP can tell neither, so the caller must.
import assert from 'node:assert/strict'
import { createPolicy, outcomeOf } from 'forbear'
import { startFaultyServer } from 'forbear/testing'
import got from 'got'

const json = (value: object) => ({ body: JSON.stringify(value) })
const api = await startFaultyServer([
  503,
  json({ errors: [{ message: 'Too many queries', extensions: { code: 'THROTTLED' } }] }),
  json({ data: { order: { state: 'packed' } } }),
  503,
])

interface Answer {
  data?: unknown
  errors?: { message: string; extensions?: { code?: string } }[]
}

class Throttled extends Error {}

const policy = createPolicy({
  retry: { classify: ({ error }) => (error instanceof Throttled ? 'throttle' : undefined) },
})
policy.on('retry', ({ kind, attempt }) => console.log(`  a ${kind} failure; attempt ${attempt} follows`))

/** `execute` covers the reading of the body too, so an error in a 200 can be retried like any other. */
function send(kind: 'query' | 'mutation', selection: string) {
  return policy.execute(
    async ({ signal }) => {
      const options = { json: { query: `${kind} ${selection}` }, signal, retry: { limit: 0 } }
      const { data, errors: [error] = [] } = await got.post(api.url, options).json<Answer>()
      if (error) throw error.extensions?.code === 'THROTTLED' ? new Throttled(error.message) : new Error(error.message)
      return data
    },
    { name: 'shop-api', idempotent: kind === 'query' },
  )
}

console.log('A query is retried:')
const data = await send('query', '{ order(id: 7) { state } }')
console.log(`  ${JSON.stringify(data)}`)
assert.deepEqual(data, { order: { state: 'packed' } })

console.log('A mutation is not:')
const outcome = await send('mutation', '{ refund(order: 7) { id } }').then(() => undefined, outcomeOf)
console.log(`  stopped as ${outcome?.stopReason} after ${outcome?.attempts} attempt, and may have been applied`)
assert.deepEqual([outcome?.stopReason, outcome?.outcomeUnknown], ['unsafe', true])
assert.equal(api.requests.length, 4)
await api.close()
