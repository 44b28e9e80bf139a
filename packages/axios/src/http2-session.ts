// axios keeps its HTTP/2 sessions to itself, and shares one between calls whose `http2Options` are deeply equal.
// So a mark among those options does two things: our attempts get only sessions that we saw being opened, and changing
// a session's mark takes it out of use without touching the streams that it still carries.

import type { ClientHttp2Session, ClientHttp2Stream } from 'node:http2'
import type { Config } from './transport.js'

class Mark {
  retired = false
}

type OnStream = (stream: ClientHttp2Stream, session: Session) => void

/** Set while an attempt is being sent. */
let onStream: OnStream | undefined

/** Calls `send`, and `found` with the stream that it opens, if it opens one within this tick. */
export function catchStream<Result>(config: Config, send: () => Result, found: OnStream): Result {
  const http2 = globalThis.process?.getBuiltinModule?.('node:http2')
  if (!http2) return send()
  const mark = new Mark()
  Object.assign(config, { http2Options: { ...config.http2Options, forbear: mark } })
  const { connect } = http2
  const outer = onStream
  onStream = found
  http2.connect = ((authority: string, options?: { forbear?: Mark }, ...rest: []) => {
    const native = connect(authority, options as object, ...rest)
    if (options?.forbear === mark) Session.watch(native, mark)
    return native
  }) as typeof connect
  try {
    return send()
  } finally {
    http2.connect = connect
    onStream = outer
  }
}

/** What the streams of one connection have in common. */
export class Session {
  /** When the server last answered, or took more of an upload, on any stream. */
  heardAt: number = -Infinity
  /** Streams that are open or queued. */
  streams = 0

  private constructor(
    readonly native: ClientHttp2Session,
    private readonly mark: Mark,
  ) {}

  static watch(native: ClientHttp2Session, mark: Mark): void {
    const session = new Session(native, mark)
    const request = native.request.bind(native)
    native.request = (...args) => {
      const stream = request(...args)
      session.streams++
      stream.once('close', () => {
        // The stream's reset has yet to be sent.
        if (--session.streams === 0 && mark.retired) setImmediate(() => native.destroy())
      })
      onStream?.(stream, session)
      return stream
    }
  }

  /** Later attempts get a new connection. `close()` would do that too, but it fails the streams that are queued. */
  retire(): void {
    this.mark.retired = true
    if (this.streams === 0) this.native.destroy()
  }
}
