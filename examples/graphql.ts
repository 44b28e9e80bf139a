// GraphQL sends reads as POSTs, and reports failures inside a 200. HTTP can tell neither, so the policy reads the bodies.
import assert from 'node:assert/strict'
import { type ClassifyContext, createPolicy, outcomeOf } from 'forbear'
import { gotHooks } from 'forbear/got'
import { startFaultyServer } from 'forbear/testing'
import got from 'got'

const json = (value: object) => ({ body: JSON.stringify(value) })
const api = await startFaultyServer([
  503,
  json({ errors: [{ message: 'Too many queries', extensions: { code: 'THROTTLED' } }] }),
  json({ data: { order: { state: 'packed' } } }),
  503,
])

/** A document that cannot be read, say because it is longer than 64 KiB, counts as a write. */
async function isQuery(context: ClassifyContext): Promise<boolean> {
  try {
    const { query } = JSON.parse(await context.requestText()) as { query?: unknown }
    return typeof query === 'string' && !/\bmutation\b/.test(query)
  } catch {
    return false
  }
}

const policy = createPolicy({
  retry: {
    async classify(context) {
      const status = context.response?.status
      if (status !== undefined && status < 500 && status !== 429) return undefined
      if (!(await isQuery(context))) return undefined
      return { kind: status === 429 ? 'throttle' : 'transient', safe: true }
    },
    async classifySuccess(context) {
      if (!/"code":\s*"THROTTLED"/.test(await context.response.text())) return undefined
      return { kind: 'throttle', safe: await isQuery(context) }
    },
  },
})
policy.on('retry', ({ kind, attempt }) => console.log(`  a ${kind} failure; attempt ${attempt} follows`))

const client = got.extend(gotHooks(policy))
const send = (query: string) => client.post(api.url, { json: { query } }).json()

console.log('A query is retried:')
const answer = await send('{ order(id: 7) { state } }')
console.log(`  ${JSON.stringify(answer)}`)
assert.deepEqual(answer, { data: { order: { state: 'packed' } } })

console.log('A mutation is not:')
const outcome = await send('mutation { refund(order: 7) { id } }').then(() => undefined, outcomeOf)
console.log(`  stopped as ${outcome?.stopReason} after ${outcome?.attempts} attempt, and may have been applied`)
assert.deepEqual([outcome?.stopReason, outcome?.outcomeUnknown], ['unsafe', true])
assert.equal(api.requests.length, 4)
await api.close()
