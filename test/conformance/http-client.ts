// node:http itself, as a client. It follows no redirect and decodes nothing.
import http, { type IncomingMessage } from 'node:http'
import https from 'node:https'
import { pipeline, Readable } from 'node:stream'
import { type Policy, withOverrides } from '@forbear/core'
import { callStarterOf } from '@forbear/core/internal'
import { interceptHttpWith } from '@forbear/http/internal'

interface Options {
  headers?: Record<string, string>
  body?: any
  forbear?: any
  native?: any
}

/** Tests run side by side with a policy each, so each intercepts only the requests that it makes itself. */
export function nodeHttp(policy: Policy | null, agents: { http: http.Agent; https: https.Agent }) {
  let making = false
  const undo = policy ? interceptHttpWith(callStarterOf(policy), () => making) : () => {}

  function send(url: string, { body, native, ...call }: Options) {
    const secure = url.startsWith('https:')
    const options = { agent: secure ? agents.https : agents.http, ...call, ...native }
    return new Promise<IncomingMessage>((resolve, reject) => {
      let request
      try {
        making = true
        request = (secure ? https : http).request(url, options)
      } finally {
        making = false
      }
      // An error that comes before anyone reads is kept by the stream and thrown to the reader.
      request.on('error', reject).on('response', (response) => resolve(response.on('error', () => {})))
      if (options.timeout) request.on('timeout', () => request.destroy(new RangeError('The caller has waited enough')))
      write(request, body)
    })
  }

  return {
    undo,
    send: (url: string, { forbear, ...call }: Options = {}) =>
      forbear === undefined ? send(url, call) : withOverrides(forbear, () => send(url, call)),
  }
}

function write(request: http.ClientRequest, body: any) {
  if (body === undefined || typeof body === 'string' || body instanceof Uint8Array) return void request.end(body)
  if (body.pipe || body[Symbol.asyncIterator] || Array.isArray(body) || body.next) {
    const source = body.pipe ? body : Readable.from(body)
    // pipeline would abort the request, which hides the cause.
    source.once('error', (error: Error) => request.destroy(error))
    return void pipeline(source, request, () => {})
  }
  const encoded = new Response(body)
  const type = encoded.headers.get('content-type')
  if (type && !request.hasHeader('content-type')) request.setHeader('content-type', type)
  void encoded.arrayBuffer().then((bytes) => request.end(Buffer.from(bytes)))
}
