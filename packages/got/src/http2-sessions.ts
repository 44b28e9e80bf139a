// The sessions of got's HTTP/2 agent, which is http2-wrapper's up to got 15 and got's own since. Neither makes them public.

import type { Http2Session } from 'node:http2'
import type { TLSSocket } from 'node:tls'
import { hidden } from '@forbear/core/internal'

export type Session = Http2Session & { currentStreamCount?: number } & Record<symbol, unknown>

export interface Agent {
  readonly constructor: { kCurrentStreamCount?: symbol; kGracefullyClosing?: symbol }
  readonly sessions?: Map<string, Session[]> | Record<string, Session[]>
  readonly sessionCount: number
  readonly maxSessions: number
}

const MAX_PING_MS = 5_000

/** A full agent makes a request wait for any of its sessions. Otherwise only those of the same server matter. */
export function sessionsAhead(agent: Agent | undefined, { hostname, port }: URL): Session[] {
  const pools = agent?.sessions instanceof Map ? [...agent.sessions.values()] : Object.values(agent?.sessions ?? {})
  const sessions = pools.flat().filter((session) => !session.destroyed)
  if (agent && isFull(agent)) return sessions
  return sessions.filter(({ socket }) => {
    const { servername, remoteAddress, remotePort } = socket as TLSSocket
    return remotePort === Number(port || 443) && [servername, remoteAddress, `[${remoteAddress}]`].includes(hostname)
  })
}

export function addTraffic(sum: number, { socket }: Session): number {
  return sum + (socket?.bytesRead ?? 0) + (socket?.bytesWritten ?? 0)
}

function isFull(agent: Agent): boolean {
  return agent.sessionCount >= agent.maxSessions
}

/** Keeps new requests off a session that may be dead. Streams other than our `own` run on to their end. */
export function retire(session: Session, agent: Agent, own: number): void {
  // Closing politely would wait for an answer from the other end.
  if (streamsOn(session, agent) === own) return session.destroy()
  // With no room for another session, every request would have to wait for this one's last stream.
  if (!isFull(agent)) leave(session, agent)
}

/** As `retire`, for a session that cut uploads have spoilt. The latest of them still counts among its streams. */
export function leaveSpoilt(session: Session, agent: Agent): void {
  if (!isFull(agent) || streamsOn(session, agent) === 1) leave(session, agent)
}

/** http2-wrapper lets the process exit only when a session's last stream closes, which needs it to have had one. */
export function unrefUnusedSessions(agent: Agent | undefined): void {
  if (!agent) return
  for (const session of Object.values(agent.sessions ?? {}).flat() as Session[])
    if (streamsOn(session, agent) === 0) session.unref()
}

function streamsOn(session: Session, { constructor: { kCurrentStreamCount } }: Agent): unknown {
  return kCurrentStreamCount ? session[kCurrentStreamCount] : session.currentStreamCount
}

function leave(session: Session, { sessions, constructor: { kGracefullyClosing } }: Agent): void {
  if (kGracefullyClosing) return markAsClosing(session, kGracefullyClosing)
  if (!(sessions instanceof Map)) return
  const pool = [...sessions.values()].find((each) => each.includes(session))
  if (!pool) return
  pool.splice(pool.indexOf(session), 1)
  closeAfterHeaders(session)
}

/** A GOAWAY overtakes headers that are yet to be written, and the server may refuse those. A round trip lets them go first. */
function closeAfterHeaders(session: Http2Session): void {
  if (session.closed || session.destroyed) return
  const timer = setTimeout(() => session.close(), MAX_PING_MS).unref()
  session.ping(() => {
    clearTimeout(timer)
    session.close()
  })
}

function markAsClosing(session: Session, mark: symbol): void {
  session[mark] = true
  // When one of its streams closes, http2-wrapper would still hand it the requests that wait for these, to be refused.
  const origins = hidden(session, 'cachedOriginSet') as string[] | undefined
  origins?.splice(0)
}

/** http2-wrapper goes on choosing a session that the server has closed with GOAWAY, for as long as a stream runs on it. */
export function avoidClosedSessions(agent: Agent | undefined): void {
  const mark = agent?.constructor.kGracefullyClosing
  if (!mark) return
  for (const session of Object.values(agent.sessions ?? {}).flat() as Session[])
    if (session.closed) markAsClosing(session, mark)
}
