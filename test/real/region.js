// One region of a service. It writes each request down before it answers, so the record survives a SIGKILL.
import { appendFileSync } from 'node:fs'
import { createServer } from 'node:http'

const [name, port, ledgerPath] = process.argv.slice(2)
let frozen = false

const server = createServer(({ method, url }, response) => {
  if (method === 'POST') appendFileSync(ledgerPath, `${url}\n`)
  if (frozen) process.send(url)
  else response.end(name)
})
server.listen(Number(port), '127.0.0.1', () => process.send(server.address().port))
// From then on it reports each request and answers none, so that a kill is sure to find some in flight.
process.on('message', () => (frozen = true))
process.on('disconnect', () => process.exit())
