// The application behind nginx. It writes each request down before acting, so the record survives a SIGKILL.
import { appendFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

const [socketPath, ledgerPath, mood] = process.argv.slice(2)

async function serve(request, response) {
  const { url: path, headers } = request
  const entry = { path, key: headers['idempotency-key'], body: await text(request) }
  appendFileSync(ledgerPath, `${JSON.stringify(entry)}\n`)
  if (mood !== 'doomed' || path.startsWith('/before')) response.end(`done ${path}`)
  else if (path.startsWith('/download')) response.write('the first half')
}

createServer((request, response) => void serve(request, response)).listen(socketPath, () => process.send('listening'))
process.on('disconnect', () => process.exit())
