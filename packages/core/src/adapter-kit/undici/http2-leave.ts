// Makes undici open a new HTTP/2 session, but only when no request other than ours, `own`, runs on the old one.
//
// undici 7 would fail the others. undici 8 would count them as the next connection's: it waits for them before it
// connects or, with `pipelining`, sends them again when that connection closes, even a write.

import type { ClientHttp2Session } from 'node:http2'
import type { TLSSocket } from 'node:tls'
import { hidden } from '../hidden.js'

const LAST_STREAM_ID = 0x7fff_ffff

/** `own` has timed out, and nothing has arrived since it began. */
export function leaveSilentSession(socket: TLSSocket, session: ClientHttp2Session, own: object): void {
  if (isShared(session, own)) return
  // Node ends the socket after the session's last stream, and then waits for a peer that may never close its side.
  if (sendAway(session)) socket.once('finish', () => socket.destroy())
  else socket.destroy(leavingError('has gone silent'))
}

/** The session is losing its room to cut uploads, of which `own` is the latest. */
export function leaveSpoiltSession(socket: TLSSocket, session: ClientHttp2Session, own: object): void {
  const leave = (): boolean => socket.destroyed || runsOthers(session, own) || sendAway(session)
  const isUndici7 = hidden(session, 'received goaway') === undefined
  if (isUndici7) {
    if (!isShared(session, own)) socket.destroy(leavingError('holds the bytes of uploads that were cut'))
  } else if (Reflect.get(own, 'aborted')) {
    // undici is in the middle of that abort.
    queueMicrotask(leave)
  } else {
    leave()
  }
}

/** As `leaveSpoiltSession`, for an upload that undici has yet to hear the end of, and may even send again. */
export function leaveOnceIdle(socket: TLSSocket, session: ClientHttp2Session): void {
  setImmediate(() => openStreamsOf(session) > 0 || leaveSpoiltSession(socket, session, {}))
}

/** The count is not enough: `own` may have lost its stream, and undici 7 takes one that it timed out off twice. */
function isShared(session: ClientHttp2Session, own: object): boolean {
  return openStreamsOf(session) > 1 || runsOthers(session, own)
}

function runsOthers(session: ClientHttp2Session, own: object): boolean {
  const client = hidden(session, 'client')
  const queue = hidden(client, 'queue') as unknown[] | undefined
  const running = queue?.slice(hidden(client, 'running index') as number, hidden(client, 'pending index') as number)
  return running?.some((request) => request && request !== own) ?? true
}

/** Tells undici 8 that the server has gone away. Returns false for an earlier version, or if it has heard so already. */
function sendAway(session: ClientHttp2Session): boolean {
  return hidden(session, 'received goaway') === false && session.emit('goaway', 0, LAST_STREAM_ID)
}

/** undici 7 throws if its socket closes with no error, and fails every queued request unless the error has this code. */
function leavingError(why: string): Error {
  return Object.assign(new Error(`HTTP/2: the session ${why}`), { code: 'UND_ERR_INFO' })
}

export function openStreamsOf(session: ClientHttp2Session): number {
  return hidden(session, 'open streams') as number
}
