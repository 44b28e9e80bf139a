// A server of one file that honours `Range` and `If-Range`, and goes wrong as each step of a script says.
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import http from 'node:http'
import type { AddressInfo } from 'node:net'

export interface Step {
  /** Sends only this much of the body, and then waits for `cut`. */
  bytes?: number
  /** Fails with this status instead. */
  status?: number
  /** Serves this in place of the file. */
  file?: Buffer
  /** Replace the true ones. `undefined` removes one. */
  headers?: Record<string, string | undefined>
  ignoresRange?: boolean
  ignoresIfRange?: boolean
  /** Starts this much later than it was asked to, and says so. */
  shift?: number
}

export type Cut = 'close' | 'reset'

export const hashOf = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex')

/** Bytes that never repeat, so that any misplaced part shows. */
export const fileOf = (size: number, seed = 'file') =>
  createHash('shake256', { outputLength: size }).update(seed).digest()

export type FileServer = Awaited<ReturnType<typeof startFileServer>>

/** Past the end of the script it serves the file properly. */
export async function startFileServer(file: Buffer, script: Step[]) {
  const requests: http.IncomingMessage[] = []
  const unfinished: http.ServerResponse[] = []
  const server = http.createServer((request, response) => {
    const step = script[requests.push(request) - 1] ?? {}
    if (step.status) return void response.writeHead(step.status, step.headers).end('no')
    const { status, headers, body } = answer(request, step.file ?? file, step)
    response.writeHead(status, Object.fromEntries(Object.entries(headers).filter(([, value]) => value !== undefined)))
    if (step.bytes === undefined) return void response.end(body)
    response.flushHeaders()
    response.write(body.subarray(0, step.bytes))
    unfinished.push(response)
  })
  let openSockets = 0
  server.on('connection', (socket) => {
    openSockets++
    socket.on('close', () => openSockets--)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/file`,
    requests,
    ranges: () => requests.map(({ headers }) => headers.range),
    openSockets: () => openSockets,
    isWaiting: () => unfinished.length > 0,
    /** Breaks the response that is waiting. */
    cut(how: Cut = 'close') {
      const { socket } = unfinished.shift()!
      if (how === 'reset') socket?.resetAndDestroy()
      else socket?.end()
    },
    close() {
      server.close().closeAllConnections()
    },
  }
}

function answer({ headers: asked }: http.IncomingMessage, file: Buffer, step: Step) {
  const etag = step.headers?.etag ?? `"${hashOf(file).slice(0, 16)}"`
  const current = step.ignoresIfRange || (asked['if-range'] ?? etag) === etag
  const range = current && !step.ignoresRange ? /^bytes=(\d+)-(\d*)$/.exec(asked.range ?? '') : null
  const first = range ? Number(range[1]) + (step.shift ?? 0) : 0
  const body = file.subarray(first, range?.[2] ? Number(range[2]) + 1 : undefined)
  const contentRange = range ? `bytes ${first}-${first + body.length - 1}/${file.length}` : undefined
  const headers = { etag, 'content-length': String(body.length), 'content-range': contentRange, ...step.headers }
  return { status: range ? 206 : 200, headers, body }
}
