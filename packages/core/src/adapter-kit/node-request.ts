// got and axios both end in a `ClientRequest` of node:http. This turns what happens to one into facts.

import type { Agent, ClientRequest, IncomingMessage } from 'node:http'
import type { Socket } from 'node:net'
import type { Readable } from 'node:stream'
import type { Attempt } from '../call/attempt.js'
import { sizeOf } from './bodies.js'

/** Reports the connection, the upload, the response's head and its body. */
export function watchRequest(attempt: Attempt, request: ClientRequest, streamsBody: boolean): void {
  attempt.queued()
  request.prependListener('response', (response) => {
    watchBody(attempt, response)
    attempt.headed(response.statusCode as number, response.headers)
  })
  request.on('information', () => attempt.informed())
  if (request.reusedSocket) attempt.dropIdleConnections = () => dropIdleConnections(request)
  else attempt.waitsItsTurn = watchAgentQueue(request)
  if (request.socket) watchSocket(attempt, request.socket)
  else request.on('socket', (socket) => watchSocket(attempt, socket))
  if (!streamsBody) return
  // With `Expect`, it is the server that holds the body back.
  attempt.awaitsSource = () => !request.writableEnded && !request.writableNeedDrain && !request.getHeader('expect')
  request.on('finish', () => attempt.uploaded(0))
  const write = request.write.bind(request) as (...args: unknown[]) => boolean
  request.write = (...args: unknown[]) => {
    attempt.uploaded(sizeOf(args[0]) ?? 0)
    return write(...args)
  }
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

function watchSocket(attempt: Attempt, socket: Socket): void {
  // nock's stand-in has no handle, and claims to be connecting for as long as its reply is delayed.
  if (!socket.connecting || !Reflect.get(socket, '_handle')) return attempt.connected()
  attempt.dialled()
  socket.once('encrypted' in socket ? 'secureConnect' : 'connect', () => attempt.connected())
}

/**
 * Reports the body as it arrives. Listening for `data` would start the flow and take chunks from the real reader, so
 * this sits on the producing side: `push` says that the server spoke, and `_read` that the consumer wants more.
 */
export function watchBody(attempt: Attempt, body: Readable | IncomingMessage): void {
  // oxlint-disable-next-line typescript/unbound-method -- both are called on `body` below
  const { push, _read: read } = body
  const { hops } = attempt
  body.push = (chunk, encoding) => {
    // The body of a redirect may still be draining when the next hop is under way.
    if (attempt.hops !== hops) return push.call(body, chunk, encoding)
    if (chunk !== null) attempt.downloaded()
    const wantsMore = push.call(body, chunk, encoding)
    if (chunk === null) attempt.completed()
    else if (!wantsMore) attempt.pause()
    return wantsMore
  }
  body._read = (size) => {
    if (attempt.hops === hops) attempt.resume()
    read.call(body, size)
  }
}
