// Servers that stand between a client and the scripted one, or that act below the level of HTTP.
import { once } from 'node:events'
import http from 'node:http'
import net from 'node:net'
import type { Duplex } from 'node:stream'
import { test as base } from '../harness.js'

const ignore = () => {}

/** What becomes of a connection before its first byte is passed on. */
export type Greeting = 'pass' | 'stall' | 'reset' | 'close'

export const test = base.extend<{
  /** Starts `server` on loopback, or at a socket's path, until the test ends. Resolves with its port. */
  listen: (server: net.Server, path?: string) => Promise<number>
  /** A TCP relay to `url` that greets each connection as told. The last greeting repeats. */
  relay: (url: string, ...greetings: Greeting[]) => Promise<{ url: string; connections: number }>
  /** A forward proxy. It answers its first requests with the given statuses, or not at all. */
  proxy: (...refusals: (number | 'hang')[]) => Promise<{ url: string; requests: string[] }>
}>({
  listen: async ({ onTestFinished }, use) => {
    await use(async (server, path) => {
      const sockets: net.Socket[] = []
      server.on('connection', (socket) => sockets.push(socket.on('error', ignore)))
      server.listen(path ? { path } : { host: '127.0.0.1', port: 0 })
      await once(server, 'listening')
      onTestFinished(() => {
        server.close()
        for (const socket of sockets) socket.destroy()
      })
      return (server.address() as net.AddressInfo).port
    })
  },
  relay: async ({ listen }, use) => {
    await use(async (url, ...greetings) => {
      const target = new URL(url)
      const relay = { url: '', connections: 0 }
      const server = net.createServer((socket) => {
        const greeting = greetings[Math.min(relay.connections++, greetings.length - 1)]
        if (greeting === 'pass') splice(socket, Number(target.port))
        if (greeting === 'reset') socket.once('data', () => socket.resetAndDestroy())
        if (greeting === 'close') socket.once('data', () => socket.end())
      })
      relay.url = `${target.protocol}//127.0.0.1:${await listen(server)}`
      return relay
    })
  },
  proxy: async ({ listen }, use) => {
    await use(async (...refusals) => {
      const requests: string[] = []
      const refuses = ({ method, socket }: http.IncomingMessage) => {
        const refusal = refusals[requests.push(method!) - 1]
        if (typeof refusal === 'number')
          socket.end(`HTTP/1.1 ${refusal} No\r\nconnection: close\r\ncontent-length: 0\r\n\r\n`)
        return refusal !== undefined
      }
      const server = http.createServer((request, response) => {
        if (refuses(request)) return
        const { port, pathname: path } = new URL(request.url!)
        const { method, headers } = request
        const onward = http.request({ host: '127.0.0.1', port, path, method, headers, agent: false }, (answer) =>
          answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
        )
        request.pipe(onward.on('error', () => response.writeHead(502).end()))
      })
      server.on('connect', (request, socket) => {
        if (refuses(request)) return
        socket.write('HTTP/1.1 200 Connected\r\n\r\n')
        splice(socket, Number(request.url!.split(':')[1]))
      })
      return { url: `http://127.0.0.1:${await listen(server)}`, requests }
    })
  },
})

export function splice(socket: Duplex, port: number): net.Socket {
  const onward = net.connect(port, '127.0.0.1')
  socket.on('error', ignore).on('close', () => onward.destroy())
  onward.on('error', () => socket.destroy())
  socket.pipe(onward).pipe(socket)
  return onward
}
