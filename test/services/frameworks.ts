// One interface over every supported server, so that each behaviour of the middleware is written once.
import { once } from 'node:events'
import http from 'node:http'
import http2 from 'node:http2'
import type { AddressInfo, Server, Socket } from 'node:net'
import { createPolicy } from '@forbear/core'
import type { Middleware } from '@forbear/server'
import express from 'express'
import Fastify from 'fastify'
import { clientNamed, test as base } from '../conformance/harness.js'

export interface Incoming {
  headers: http.IncomingHttpHeaders
  /** Parsed from JSON, by the framework's own parser where it has one. */
  body: any
}

/** Gives the status to answer with. What it throws goes to the framework's own error handling. */
export type Handler = (incoming: Incoming) => number | Promise<number>

export interface Framework {
  name: 'node:http' | 'node:http2' | 'Express' | 'Fastify'
  /** A server that is not yet listening, with `layers` ahead of body parsing and the handler. */
  create(layers: Middleware[], handler: Handler): Server | Promise<Server>
}

function plainListener(layers: Middleware[], handler: Handler) {
  return (request, response) => {
    const answer = async (text: string) => {
      try {
        response.statusCode = await handler({ headers: request.headers, body: text ? JSON.parse(text) : undefined })
      } catch {
        response.statusCode = 500
      }
      response.end()
    }
    const read = () => {
      let text = ''
      request.on('data', (chunk) => (text += chunk)).on('end', () => void answer(text))
    }
    layers.reduceRight((next: () => void, layer) => () => layer(request, response, next), read)()
  }
}

export const frameworks: readonly Framework[] = [
  { name: 'node:http', create: (layers, handler) => http.createServer(plainListener(layers, handler)) },
  { name: 'node:http2', create: (layers, handler) => http2.createServer(plainListener(layers, handler)) },
  {
    name: 'Express',
    create(layers, handler) {
      const app = express().set('env', 'test')
      app.use(...layers, express.json())
      app.use(async (request, response) => void response.status(await handler(request)).json({}))
      return http.createServer(app)
    },
  },
  {
    name: 'Fastify',
    async create(layers, handler) {
      const app = Fastify()
      for (const layer of layers) app.addHook('onRequest', layer)
      app.all('/', async (request, reply) => reply.code(await handler(request)).send({}))
      await app.ready()
      return app.server
    },
  },
]

export const frameworkNamed = (name: Framework['name']) => frameworks.find((each) => each.name === name)!

export interface Service {
  url: string
  readonly connections: number
  /** Sends one request, with no retry, on a connection that is kept open. `body` goes out piece by piece. */
  send(headers?: http.OutgoingHttpHeaders, body?: AsyncIterable<string>): Promise<Reply>
}

export interface Reply {
  status: number
  headers: http.IncomingHttpHeaders
}

async function exchange(request, isHttp2: boolean, body?: AsyncIterable<string>): Promise<Reply> {
  const answered = once(request, 'response').then(async ([head]) => {
    await once((isHttp2 ? request : head).resume(), 'end')
    return isHttp2 ? { status: head[':status'], headers: head } : { status: head.statusCode, headers: head.headers }
  })
  for await (const piece of body ?? []) request.write(piece)
  request.end()
  return answered
}

export const test = base.extend<{
  listen: (server: Server | Promise<Server>) => Promise<Service>
  /** Makes a real call, and gives the time that it was told it had, or `Infinity`. */
  timeLeft: () => Promise<number>
}>({
  listen: async ({ onTestFinished }, use) => {
    await use(async (pending) => {
      const server = await pending
      const sockets: Socket[] = []
      server.on('connection', (socket) => sockets.push(socket)).listen(0, '127.0.0.1')
      await once(server, 'listening')
      const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
      const agent = new http.Agent({ keepAlive: true })
      const session = server instanceof http.Server ? undefined : http2.connect(url)
      // A slow machine must not lose the connection between two requests.
      if (server instanceof http.Server) server.keepAliveTimeout = 0
      onTestFinished(() => {
        for (const each of [agent, session, ...sockets]) each?.destroy()
        server.close()
      })
      return {
        url,
        get connections() {
          return sockets.length
        },
        send(given, body) {
          const method = body ? 'POST' : 'GET'
          const headers = { ...given, ...(body && { 'content-type': 'application/json' }) }
          const request =
            session?.request({ ':method': method, ...headers }) ?? http.request(url, { method, headers, agent })
          return exchange(request, session !== undefined, body)
        },
      }
    })
  },
  timeLeft: async ({ serve, connect }, use) => {
    const echo = await serve(({ headers }) => ({ body: String(headers['x-request-timeout-ms'] ?? Infinity) }))
    const client = connect(clientNamed('undici'), createPolicy({ timeout: false, propagate: { marginMs: 0 } }))
    await use(async () => Number((await client.request(echo.url)).body))
  },
})
