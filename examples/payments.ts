// A job charges a card. Its key comes from the job's id, so neither a retry nor a second run of the job charges twice.
import assert from 'node:assert/strict'
import { createPolicy, outcomeOf } from 'forbear'
import { gotHooks } from 'forbear/got'
import { startFaultyServer } from 'forbear/testing'
import got from 'got'

// A payment API that honours keys. It takes the money, but its first three answers are lost.
const charges = new Map<string, string>()
const api = await startFaultyServer(({ headers, number }) => {
  const key = String(headers['idempotency-key'])
  if (!charges.has(key)) charges.set(key, `charge-${charges.size + 1}`)
  return number <= 3 ? { fault: 'reset' } : { body: charges.get(key) }
})

const payments = got.extend({ prefixUrl: api.url }, gotHooks(createPolicy()))

async function runJob(job: { id: string; cents: number }) {
  try {
    // A key of your own makes the POST safe to retry. A generated one would be new on each run of the job.
    const headers = { 'idempotency-key': `charge:${job.id}` }
    const { body } = await payments.post('charges', { json: { cents: job.cents }, headers })
    console.log(`${job.id}: paid, as ${body}`)
    return 'paid'
  } catch (error) {
    const outcome = outcomeOf(error)
    if (!outcome?.outcomeUnknown) throw error
    console.log(`${job.id}: no answer in ${outcome.attempts} attempts, so it may have been charged; run it again`)
    return 'unknown'
  }
}

const job = { id: 'order-1042', cents: 1_999 }
assert.equal(await runJob(job), 'unknown')
assert.equal(await runJob(job), 'paid')

console.log(`The API saw ${api.requests.length} requests and made ${charges.size} charge`)
assert.equal(api.requests.length, 4)
assert.deepEqual([...charges.keys()], ['charge:order-1042'])
await api.close()
