// An application in which another library hooks node:http too. It prints what a user would see.
import { once } from 'node:events'
import { createRequire } from 'node:module'
import { text } from 'node:stream/consumers'

const [neighbour, order, url] = process.argv.slice(2)
const require = createRequire(import.meta.url)

/** Each sets itself up, and returns a count of the requests that it has seen. */
const neighbours: Record<string, () => Promise<() => number>> = {
  nock: () => withNock('nock'),
  nock15: () => withNock('nock15'),
  async msw() {
    const [{ http, HttpResponse }, { setupServer }] = await Promise.all([import('msw'), import('msw/node')])
    let seen = 0
    const answer = () => (++seen < 3 ? new HttpResponse(null, { status: 503 }) : HttpResponse.text('mocked'))
    setupServer(http.put(url, answer)).listen({ onUnhandledRequest: 'error' })
    return () => seen
  },
  async opentelemetry() {
    const { HttpInstrumentation } = require('@opentelemetry/instrumentation-http')
    const { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } = require('@opentelemetry/sdk-trace-node')
    const exporter = new InMemorySpanExporter()
    const provider = new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] })
    provider.register()
    new HttpInstrumentation().setTracerProvider(provider)
    return () => exporter.getFinishedSpans().length
  },
}

async function withNock(name: string) {
  const { default: nock } = await import(name)
  let seen = 0
  nock(url)
    .put('/', 'state')
    .times(3)
    .reply(() => (++seen < 3 ? [503] : [200, 'mocked']))
  return () => seen
}

async function intercept() {
  const [{ createPolicy }, { interceptHttp }] = await Promise.all([import('@forbear/core'), import('@forbear/http')])
  interceptHttp(createPolicy({ backoff: { baseMs: 1 } }))
}

if (order === 'before') await intercept()
const seen = await neighbours[neighbour]()
if (order === 'after') await intercept()

const [response] = await once(require('node:http').request(url, { method: 'PUT' }).end('state'), 'response')
const body = await text(response)
setImmediate(() => process.stdout.write(JSON.stringify({ body, seen: seen() }), () => process.exit()))
