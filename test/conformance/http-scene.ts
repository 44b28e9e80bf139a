// `interceptHttp` is process-wide, so the tests that use this scene run one at a time.
import type { ClientRequest, IncomingMessage } from 'node:http'
import { createPolicy, type Policy } from '@forbear/core'
import { interceptHttp } from '@forbear/http'
import type { FaultyServer, FaultyServerOptions, Script } from '../../packages/testing/src/server/faulty-server.js'
import { readText } from './clients.js'
import { watch } from './harness.js'
import { test as base } from './transport/listeners.js'

interface Intercepted {
  server: FaultyServer
  url: string
  policy: Policy
  events: ReturnType<typeof watch>
  undo(): void
}

export const test = base.extend<{
  intercept: (script: Script, options?: object, serving?: FaultyServerOptions) => Promise<Intercepted>
}>({
  intercept: async ({ serve, onTestFinished }, use) => {
    await use(async (script, options, serving) => {
      const server = await serve(script, serving)
      const policy = createPolicy({ backoff: { baseMs: 1 }, ...options })
      const undo = interceptHttp(policy)
      onTestFinished(undo)
      return { server, url: server.url, policy, events: watch(policy), undo }
    })
  },
})

export const responseTo = (request: ClientRequest) =>
  new Promise<IncomingMessage>((resolve, reject) => request.on('response', resolve).on('error', reject))

export async function answerTo(request: ClientRequest) {
  const response = await responseTo(request)
  return { status: response.statusCode, body: await readText(response) }
}

/** The names of the request's events, once it has closed. */
export function eventsOf(request: ClientRequest): Promise<string[]> {
  const seen: string[] = []
  for (const name of ['finish', 'response', 'timeout', 'abort', 'error']) request.on(name, () => seen.push(name))
  request.on('response', (response) => response.resume())
  return new Promise((resolve) => request.on('close', () => setImmediate(resolve, seen) && seen.push('close')))
}

export const bodiesAt = ({ requests }: FaultyServer) => requests.map(({ body }) => String(body))
