import type { Socket } from 'node:net'
import { type AttemptReporter, HeldBody } from '@forbear/core/internal'
import type { NativeResponse } from './native.js'
import { http } from './node-http.js'
import { inertCopyOf } from './socket-copy.js'

/**
 * A response that the caller has not been given yet. Its body gathers in its own buffer, unread, so that the caller can
 * still have the very object that Node made.
 */
export class HeldResponse {
  /** Set if its connection was lost before its end. The response itself hears of that only once it has a reader. */
  cutBy: Error | undefined
  private readonly body: HeldBody
  private released = false
  private socketCopy: Socket | undefined

  constructor(
    readonly response: NativeResponse,
    report: AttemptReporter,
    onComplete: () => void,
  ) {
    const body = (this.body = new HeldBody(report))
    const push = response.push.bind(response)
    if (response.complete) body.stop()
    // A socket that has closed no longer knows its peer. A success is spared the cost, as it seldom outlives its socket.
    if ((response.statusCode as number) >= 400) this.socketCopy = inertCopyOf(response.socket)
    response.push = (chunk: Uint8Array | null) => {
      // This stays in place, since what counts bytes for a resume may have been put on top of it.
      if (this.released) return push(chunk)
      if (this.cutBy) return false
      push(chunk)
      // The buffer is full only because we hold it, so silence is still the server's doing.
      report.resume()
      if (chunk !== null) return body.add(chunk)
      body.stop()
      onComplete()
      return false
    }
    response.destroy = (error) => {
      this.cutBy ??= error
      body.stop()
      // A success that is being buffered or classified can still be retried.
      if (report.state !== 'delivered') report.failed(error)
      return response
    }
  }

  text(): Promise<string> {
    return this.body.text(this.response.headers['content-encoding'])
  }

  /** Lets Node hand the connection back to its agent, as it does when a response has been read to its end. */
  freeConnection(): void {
    const { response } = this
    response.emit('end')
    response.removeAllListeners('end')
  }

  /** The socket is closed, or is serving someone else, so nothing that the caller does may reach it. */
  forgetConnection(): void {
    const { response } = this
    response.removeAllListeners('end').socket = this.socketCopy ??= inertCopyOf(response.socket)
  }

  /** Nobody will read it. */
  drop(): void {
    this.body.stop()
  }

  release(): void {
    this.body.stop()
    this.released = true
    Reflect.deleteProperty(this.response, 'destroy')
  }
}

/** An empty response, for `chaos`. */
export function inventResponse(statusCode: number): NativeResponse {
  const response = new http.IncomingMessage(inertCopyOf(null))
  const version = { httpVersion: '1.1', httpVersionMajor: 1, httpVersionMinor: 1 }
  Object.assign(response, version, { statusCode, statusMessage: http.STATUS_CODES[statusCode], complete: true }).push(
    null,
  )
  return response as NativeResponse
}
