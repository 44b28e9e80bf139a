// A server for one play of one case. It records each request, and holds the call in the phase that the case names.
import { once } from 'node:events'
import http from 'node:http'
import http2 from 'node:http2'
import type { AddressInfo, Server, Socket } from 'node:net'
import { makeCertificate } from '../conformance/transport/certificate.js'
import { type Answer, answers, redirects } from './answers.js'
import type { Case, Phase } from './cases.js'
import { describeBytes, describeForm, describeHeaders } from './describe.js'

export const tls = makeCertificate()

export interface Received {
  method: string
  path: string
  headers: string[]
  /** Absent if the request never ended. */
  body?: string
}

/** How the server and the caller keep in step. */
export interface Cues {
  reach(phase: Phase): void
  /** Resolves when the rest of a held response may be sent. */
  responseReleased: Promise<void>
}

type Request = http.IncomingMessage | http2.Http2ServerRequest
// The two kinds of response have the same methods, but not the same overloads.
type Response = http.ServerResponse & { stream?: http2.ServerHttp2Stream }

const ignore = () => {}

export class RecordingServer {
  url = ''
  readonly received: Received[] = []
  /** Responses that are held, and that the client has not cancelled. */
  readonly held = new Set<Response>()
  private elsewhere = ''
  private readonly listeners: Server[] = []
  private readonly sockets: Socket[] = []

  constructor(
    private readonly testCase: Case,
    private readonly cues: Cues,
  ) {}

  async start(): Promise<void> {
    this.url = `${await this.listen()}/first?q=a%20b`
    if (this.testCase.redirect && redirects[this.testCase.redirect].elsewhere) this.elsewhere = await this.listen()
  }

  close(): void {
    for (const listener of this.listeners) listener.close()
    for (const socket of this.sockets) socket.destroy()
  }

  private async listen(): Promise<string> {
    const secure = this.testCase.protocol === 'h2'
    const handle = (request: Request, response: unknown) => this.handle(request, response as Response)
    const listener: Server = secure ? http2.createSecureServer(tls, handle) : http.createServer(handle)
    this.listeners.push(listener)
    listener.on('connection', (socket) => this.sockets.push(socket.setNoDelay().on('error', ignore)))
    await once(listener.listen(0, '127.0.0.1'), 'listening')
    return `${secure ? 'https' : 'http'}://127.0.0.1:${(listener.address() as AddressInfo).port}`
  }

  private handle(request: Request, response: Response): void {
    const { answer, redirect, interruption } = this.testCase
    const headers = describeHeaders(request.rawHeaders).map((line) =>
      // A form's length depends on its boundary. A wrong one would spoil the body, which is compared.
      this.testCase.body === 'form' ? line.replace(/^content-length: [1-9]\d*/, 'content-length: LENGTH') : line,
    )
    const received: Received = { method: request.method!, path: request.url!, headers }
    const chunks: Buffer[] = []
    this.received.push(received)
    response.sendDate = false
    response.on('error', ignore).on('close', () => this.held.delete(response))
    request.on('error', ignore).on('data', (chunk: Buffer) => chunks.push(chunk))
    request.once('data', () => {
      if (answers[answer].early) void this.answer(response, answers[answer])
      else if (interruption?.phase === 'upload') this.holdIn('upload', response)
    })
    request.on('end', () => {
      // Over HTTP/2 a request that was cancelled ends too.
      if (request.aborted || response.stream?.closed) return
      received.body = describeBody(request, Buffer.concat(chunks))
      if (response.headersSent || this.held.has(response)) return
      if (redirect && received.path.startsWith('/first')) {
        response.writeHead(redirects[redirect].status, { location: `${this.elsewhere}/second` }).end()
      } else if (interruption?.phase === 'waiting') this.holdIn('waiting', response)
      else void this.answer(response, answers[answer])
    })
  }

  private holdIn(phase: Phase, response: Response): void {
    this.held.add(response)
    this.cues.reach(phase)
  }

  private async answer(response: Response, answer: Answer): Promise<void> {
    const { status, headers, body, chunked, trailers } = answer
    if (answer.lost) return lose(response)
    if (answer.earlyHints) response.writeEarlyHints({ link: '</style.css>; rel=preload' })
    response.writeHead(status, { ...headers, ...(body && !chunked && { 'content-length': body.length }) })
    if (!body || this.testCase.method === 'HEAD') return void response.end()

    const half = body.length >> 1
    const written = new Promise((resolve) => response.write(body.subarray(0, half), resolve))
    const phase = this.testCase.interruption?.phase
    // forbear reads a failure's body before it retries, and the caller cannot release a response that it never sees.
    if ((phase === 'head' || phase === 'mid-body') && (!answer.transient || answer.cut)) {
      this.held.add(response)
      await this.cues.responseReleased
      this.held.delete(response)
    }
    if (answer.cut) return written.then(() => lose(response))
    if (trailers) response.addTrailers(trailers)
    response.end(body.subarray(half))
  }
}

function lose({ stream, socket }: Response): void {
  if (!stream) socket?.end()
  // The answer to a ping shows that the client has all that was sent before it.
  else if (!stream.destroyed) stream.session!.ping(() => stream.destroy(new Error('lost')))
}

function describeBody({ headers, url }: Request, body: Buffer): string {
  // After a redirect, bare fetch encodes a form again, with a boundary that its header does not name.
  const named = url === '/second' ? null : /boundary=(.+)/.exec(headers['content-type'] ?? '')
  const boundary = (named ?? /^--(.+)/.exec(body.toString()))?.[1]
  return boundary ? describeForm(body, boundary) : describeBytes(body)
}
