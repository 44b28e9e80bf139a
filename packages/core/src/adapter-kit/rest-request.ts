import type { ClientRequest, IncomingMessage } from 'node:http'
import type { Readable } from 'node:stream'
import type { AttemptReporter, ClientAttempt, Outgoing } from '../contracts/client.js'
import { fakeNodeResponse } from './fake-response.js'
import { HeldBody } from './held-body.js'
import { watchRequest } from './node-request.js'

/** An attempt for a `JoinedMessage` that is a bare request of node:http, for a client that cannot be asked to make one. */
export class RestRequest implements ClientAttempt {
  private request: ClientRequest | undefined
  private response: IncomingMessage | undefined

  constructor(
    private readonly outgoing: Outgoing,
    private readonly report: AttemptReporter,
    private readonly join: (body: Readable) => void,
    private readonly open: () => ClientRequest,
  ) {}

  send(): void {
    const { outgoing, report } = this
    if (outgoing.fakeStatus) return this.receive(fakeNodeResponse(outgoing.fakeStatus))
    try {
      const request = (this.request = this.open())
      watchRequest(report, request, false)
      request.on('error', (error) => report.failed(error))
      request.on('response', (response) => this.receive(response)).end()
    } catch (error) {
      report.failed(error)
    }
  }

  /** Only a failure is looked into, and the caller never gets one of those, so its body can be used up. */
  peek(): Promise<string> {
    const response = this.response as IncomingMessage
    const held = new HeldBody(this.report)
    response.on('data', (chunk: Uint8Array) => held.add(chunk) || response.pause()).on('close', () => held.stop())
    if (response.destroyed) held.stop()
    return held.text(response.headers['content-encoding'])
  }

  deliver(): void {
    this.join(this.response as IncomingMessage)
  }

  cancel(): void {
    // Reading a complete body to its end keeps the connection.
    if (this.response?.complete) this.response.resume()
    else this.request?.destroy()
  }

  private receive(response: IncomingMessage): void {
    this.response = response.on('error', (error) => this.report.failed(error))
    this.report.responded(response.statusCode as number, response.headers)
  }
}
