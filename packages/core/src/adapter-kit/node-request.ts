// got and axios, like many clients, end in a `ClientRequest` of node:http. This turns what happens to one into facts.

import type { Agent, ClientRequest, IncomingMessage } from 'node:http'
import type { Socket } from 'node:net'
import type { Readable } from 'node:stream'
import type { AttemptReporter } from '../contracts/client.js'
import { sizeOf } from './bodies.js'
import { markHandled } from './ownership.js'

/** Reports the connection, the upload, the response's head and its body. */
export function watchRequest(report: AttemptReporter, request: ClientRequest, streamsBody: boolean): void {
  markHandled(request)
  report.queued()
  request.prependListener('response', (response) => {
    watchBody(report, response)
    report.headersReceived(response.statusCode as number, response.headers)
  })
  request.on('information', () => report.informed())
  watchAgent(report, request)
  if (request.socket) watchSocket(report, request.socket)
  else request.on('socket', (socket) => watchSocket(report, socket))
  if (request.method !== 'GET') keepHeadSingle(request)
  if (!streamsBody) return
  // With `Expect`, it is the server that holds the body back.
  report.offer({
    waitsForSource: () => !request.writableEnded && !request.writableNeedDrain && !request.getHeader('expect'),
  })
  request.on('finish', () => report.uploaded(0))
  const write = request.write.bind(request) as (...args: unknown[]) => boolean
  request.write = (...args: unknown[]) => {
    report.uploaded(sizeOf(args[0]) ?? 0)
    return write(...args)
  }
}

/**
 * http-proxy-agent composes the head again a moment after the request is made. If the body has been written by then, as
 * a form that we encoded is, Node would send that head a second time.
 */
function keepHeadSingle(request: ClientRequest): void {
  const native = request as { _headerSent?: boolean | undefined; _implicitHeader?: () => void }
  const compose = native._implicitHeader?.bind(request)
  if (!compose) return
  native._implicitHeader = () => {
    const wasSent = native._headerSent
    compose()
    native._headerSent ||= wasSent
  }
}

/** Offers what the request's agent knows. Under `interceptHttp` the agent does not have the request yet. */
export function watchAgent(report: AttemptReporter, request: ClientRequest): void {
  report.offer({
    dropIdleConnections: () => request.reusedSocket && dropIdleConnections(request),
    waitsItsTurn: watchAgentQueue(request),
  })
}

function agentOf(request: ClientRequest): Partial<Agent> | undefined {
  return (request as { agent?: Agent }).agent
}

/** An agent's limits span origins and policies, so only its own sockets show whether its queue is moving. */
function watchAgentQueue(request: ClientRequest): () => boolean {
  let bytesBefore = 0
  return () => {
    if (request.socket) return false
    const busy = Object.values(agentOf(request)?.sockets ?? {}).flatMap((sockets) => sockets ?? [])
    const bytes = busy.reduce((sum, socket) => sum + (socket.bytesRead || 0) + (socket.bytesWritten || 0), 0)
    const moved = bytes !== bytesBefore
    bytesBefore = bytes
    return moved
  }
}

/** Whatever killed one idle connection, such as a restart or a NAT's timeout, has probably killed its neighbours. */
function dropIdleConnections(request: ClientRequest): void {
  for (const [name, sockets = []] of Object.entries(agentOf(request)?.freeSockets ?? {})) {
    if (name.startsWith(`${request.host}:`)) for (const socket of sockets.slice()) socket.destroy()
  }
}

export function watchSocket(report: Pick<AttemptReporter, 'connecting' | 'connected'>, socket: Socket): void {
  // nock's stand-in has no handle, and claims to be connecting for as long as its reply is delayed.
  if (!socket.connecting || !Reflect.get(socket, '_handle')) return report.connected()
  report.connecting()
  socket.once('encrypted' in socket ? 'secureConnect' : 'connect', () => report.connected())
}

/**
 * Reports the body as it arrives. Listening for `data` would start the flow and take chunks from the real reader, so
 * this sits on the producing side: `push` says that the server spoke, and `_read` that the consumer wants more.
 */
export function watchBody(report: AttemptReporter, body: Readable | IncomingMessage): void {
  // oxlint-disable-next-line typescript/unbound-method -- both are called on `body` below
  const { push, _read: read } = body
  const { redirects } = report
  body.push = (chunk, encoding) => {
    // The body of a redirect may still be draining when the next hop is under way.
    if (report.redirects !== redirects) return push.call(body, chunk, encoding)
    if (chunk !== null) report.downloaded()
    const wantsMore = push.call(body, chunk, encoding)
    if (chunk === null) report.completed()
    else if (!wantsMore) report.pause()
    return wantsMore
  }
  body._read = (size) => {
    if (report.redirects === redirects) report.resume()
    read.call(body, size)
  }
}
