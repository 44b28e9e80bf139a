// A promise cannot settle twice, so it would hide a second ending. This client takes undici's callbacks as they come.
import { Readable } from 'node:stream'
import type { Policy } from '@forbear/core'
import { undiciInterceptor } from '@forbear/undici'
import { Agent } from 'undici'
import { type Call, type Client, readText, type StreamedAnswer, type Transport } from '../conformance/clients.js'

export function createHandlerClient(
  policy: Policy,
  transport: Transport,
  onLateCallback: (url: string) => void,
): Client {
  const { connections, ...connect } = transport
  const agent = new Agent({ connections, connect })
  const dispatcher = agent.compose(undiciInterceptor(policy))

  function stream(url: string, { signal, ...call }: Call = {}) {
    const { origin, pathname: path } = new URL(url)
    let body: Readable | undefined
    let abort: () => void
    let ended = false
    const expectOpen = (ends: boolean) => {
      if (ended) onLateCallback(url)
      ended ||= ends
      if (ends) signal?.removeEventListener('abort', abort)
    }
    return new Promise<StreamedAnswer>((resolve, reject) => {
      dispatcher.dispatch({ origin, path, ...call } as any, {
        onRequestStart(controller) {
          expectOpen(false)
          abort = () => controller.abort(signal!.reason)
          if (signal?.aborted) abort()
          else signal?.addEventListener('abort', abort)
        },
        onResponseStart(controller, status, headers: any) {
          expectOpen(false)
          if (body) onLateCallback(url)
          body = new Readable({
            read: () => controller.resume(),
            destroy(error, done) {
              if (!ended) controller.abort(new Error('The reader left'))
              done(error)
            },
          })
          resolve({ status, headers, raw: undefined, body: body.on('error', () => {}) })
        },
        onResponseData(controller, chunk) {
          expectOpen(false)
          if (!body!.push(chunk)) controller.pause()
        },
        onResponseEnd() {
          expectOpen(true)
          body!.push(null)
        },
        onResponseError(_, error) {
          expectOpen(true)
          body?.destroy(error)
          reject(error)
        },
      })
    })
  }

  async function request(url: string, call?: Call) {
    const answer = await stream(url, call)
    return { ...answer, body: await readText(answer.body) }
  }

  return { request, stream, close: () => agent.destroy(), instance: dispatcher }
}
