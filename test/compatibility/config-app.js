// Makes the same calls under any FORBEAR_CONFIG, and prints what the configuration did to them.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { getDefaultPolicy } from 'forbear'

const OUR_HEADERS = ['idempotency-key', 'x-request-key', 'x-retry-attempt', 'x-request-timeout-ms', 'x-signature']
const steps = []

const server = createServer(({ url, headers }, response) => {
  const added = OUR_HEADERS.filter((name) => name in headers).map((name) => `${name}=${String(headers[name])}`)
  steps.push(['received', ...added].join(' ').replace(/[\da-f-]{36}/, 'UUID'))
  response.writeHead(url === '/gone' ? 410 : 503, { connection: 'close' }).end()
})
await once(server.listen(0, '127.0.0.1'), 'listening')

const policy = getDefaultPolicy()
policy.on('retry', ({ delayMs }) => steps.push(`waits ${delayMs} ms`))

const calls = {}
for (const call of ['GET /', 'GET /gone', 'POST /', 'POST /pay/1', 'POST /search', 'GET /drill']) {
  const [method, path] = call.split(' ')
  const ended = new Promise((resolve) => policy.on('call:end', resolve))
  await (await fetch(`http://127.0.0.1:${server.address().port}${path}`, { method })).text()
  const { route = 'no route', status, stopReason } = await ended
  calls[call] = [...steps.splice(0), `${route}: ${status}, ${stopReason}`]
}
server.close()
console.log(
  JSON.stringify({ calls, capacities: policy.snapshot().origins.flatMap(({ quota }) => quota?.capacity ?? []) }),
)
