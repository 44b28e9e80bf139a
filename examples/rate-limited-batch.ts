// Ten workers import 100 records through an API that takes 40 a second, a limit that the client has not been told.
import assert from 'node:assert/strict'
import axios from 'axios'
import { createPolicy } from 'forbear'
import { addAxiosInterceptor } from 'forbear/axios'
import { startFaultyServer } from 'forbear/testing'

const RECORDS = 100
const PER_SECOND = 40

const imported: string[] = []
let window = { endsAt: 0, used: 0 }
const api = await startFaultyServer(({ arrivedAt, body }) => {
  if (arrivedAt >= window.endsAt) window = { endsAt: arrivedAt + 1_000, used: 0 }
  if (++window.used > PER_SECOND) return { status: 429, headers: { 'retry-after': '1' } }
  imported.push(body.toString())
  return 201
})

const policy = createPolicy({
  // After a 429 all the workers slow down together, instead of each finding the limit for itself.
  rateLimit: true,
  // This API does nothing with a request that it throttles, so even a POST can be sent again.
  retry: { refusedStatuses: [429], maxAttempts: 6 },
})
policy.on('pacer:pause', ({ pauseMs, perSecond }) => {
  console.log(`Throttled: pausing for ${Math.round(pauseMs)} ms, then retrying ${Math.round(perSecond)} a second`)
})
const client = axios.create({ baseURL: api.url, proxy: false })
addAxiosInterceptor(client, policy)

const queue = Array.from({ length: RECORDS }, (_, id) => ({ id })).values()
async function work() {
  for (const record of queue) await client.post('/records', record)
}
await Promise.all(Array.from({ length: 10 }, work))

console.log(`Imported ${imported.length} records, with ${api.requests.length - imported.length} requests throttled`)
assert.equal(imported.length, RECORDS)
assert.equal(new Set(imported).size, RECORDS)
await api.close()
