// Makes undici open a new HTTP/2 session, without harm to other calls on the old one.
//
// undici 7 fails them, so its session is left only when there are none. undici 8 can be told that the server has gone
// away, and lets them finish. But it counts them as the next connection's: it waits for them before it connects or, with
// `pipelining`, sends them again when that connection closes, even a write.

import type { ClientHttp2Session } from 'node:http2'
import type { TLSSocket } from 'node:tls'
import { hidden } from './hidden.js'

const LAST_STREAM_ID = 0x7fff_ffff
const PING_MS = 1_000

/** For a session on which a request of ours has timed out, and nothing has arrived since that began. */
export function leaveSilentSession(socket: TLSSocket, session: ClientHttp2Session): void {
  if (openStreamsOf(session) > 1) leaveIfDead(socket, session)
  else if (!sendAway(session)) socket.destroy(leavingError('has gone silent'))
}

/** For a session that is losing its room to cut uploads, such as that of undici's request `own`. */
export function leaveSpoiltSession(socket: TLSSocket, session: ClientHttp2Session, own: object): void {
  const leave = (): boolean => socket.destroyed || runsOthers(session, own) || sendAway(session)
  if (hidden(session, 'received goaway') === undefined) {
    if (openStreamsOf(session) <= 1) socket.destroy(leavingError('holds the bytes of uploads that were cut'))
  } else if (Reflect.get(own, 'aborted')) {
    // undici is in the middle of that abort.
    queueMicrotask(leave)
  } else {
    leave()
  }
}

/** The server may only be slow. If it ignores a ping too, the other calls have nothing to lose. */
function leaveIfDead(socket: TLSSocket, session: ClientHttp2Session): void {
  if (!canBeSentAway(session) || session.destroyed || hidden(hidden(session, 'client'), 'pipelining') !== 1) return
  const { bytesRead } = socket
  session.ping(() => {})
  const check = (): boolean => socket.destroyed || socket.bytesRead > bytesRead || sendAway(session)
  // After a blocked event loop, the answer is read only once the timers have run.
  setTimeout(() => setImmediate(check), PING_MS).unref()
}

function runsOthers(session: ClientHttp2Session, own: object): boolean {
  const client = hidden(session, 'client')
  const queue = hidden(client, 'queue') as unknown[] | undefined
  const running = queue?.slice(hidden(client, 'running index') as number, hidden(client, 'pending index') as number)
  return running?.some((request) => request && request !== own) ?? true
}

function canBeSentAway(session: ClientHttp2Session): boolean {
  return hidden(session, 'received goaway') === false
}

function sendAway(session: ClientHttp2Session): boolean {
  return canBeSentAway(session) && session.emit('goaway', 0, LAST_STREAM_ID)
}

/** undici 7 throws if its socket closes with no error, and fails every queued request unless the error has this code. */
function leavingError(why: string): Error {
  return Object.assign(new Error(`HTTP/2: the session ${why}`), { code: 'UND_ERR_INFO' })
}

export function openStreamsOf(session: ClientHttp2Session): number {
  return hidden(session, 'open streams') as number
}
