// A completion from a language model: a POST that is billed once accepted, and whose answer comes a little at a time.
import assert from 'node:assert/strict'
import { createPolicy, isForbearError } from 'forbear'
import { startFaultyServer } from 'forbear/testing'
import { undiciDispatcher } from 'forbear/undici'
import { Agent, fetch } from 'undici'

const words = ['Good', 'things', 'come', 'to', 'those', 'who', 'wait.']
const stream = {
  headers: { 'content-type': 'text/event-stream' },
  body: words.map((word) => `data: ${word}\n\n`).join(''),
}
const api = await startFaultyServer([
  { status: 529, headers: { 'retry-after-ms': '200' } },
  { ...stream, fault: 'drip', chunkBytes: 10, intervalMs: 50 },
  { ...stream, fault: 'stall' },
])

const policy = createPolicy({
  // Slow to start and long to finish, so there is no total limit: only silence counts as failure.
  timeout: { attemptMs: 60_000, idleMs: 2_000 },
  // This API bills nothing for these two. After any other failure the POST is not sent again.
  retry: { refusedStatuses: [429, 529] },
})
policy.on('retry', ({ status, delayMs }) => console.log(`Got ${status}; retrying in ${Math.round(delayMs)} ms`))
const dispatcher = undiciDispatcher(new Agent(), policy)

async function* complete(prompt: string) {
  const response = await fetch(api.url, { method: 'POST', body: JSON.stringify({ prompt }), dispatcher })
  if (!response.ok || !response.body) throw new Error(`Got status ${response.status}`)
  let rest = ''
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    const events = (rest + text).split('\n\n')
    rest = events.pop() ?? ''
    for (const event of events) yield event.slice('data: '.length)
  }
}

const whole: string[] = []
for await (const word of complete('A proverb, please')) whole.push(word)
console.log(`Streamed: ${whole.join(' ')}`)
assert.deepEqual(whole, words)

// Once the answer has begun there is no retry, so no word is ever repeated.
const partial: string[] = []
await assert.rejects(
  async () => {
    for await (const word of complete('Once more')) partial.push(word)
  },
  (error) => isForbearError(error, 'FORBEAR_TIMEOUT'),
)
console.log(`Went silent after "${partial.join(' ')}": timed out, and was not sent again`)
assert.deepEqual(partial, words.slice(0, 3))
assert.equal(api.requests.length, 3)
await api.close()
