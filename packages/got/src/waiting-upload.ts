// Bare got takes an upload in the turn of the call. Our first attempt may wait, for a slot or a credential. The caller
// may listen to the stream, say to count its bytes, and what flowed past in that time would be missing from the body.

import type { Readable } from 'node:stream'
import { isObject } from '@forbear/core/internal'

/** Keeps a stream from flowing until `wait` is over, and then until got or a hook begins to read it. */
export async function holdUpload(body: Readable, wait: Promise<void>): Promise<void> {
  // oxlint-disable-next-line typescript/unbound-method -- it is only put back
  const { resume } = body
  // Not every package's streams have `readableFlowing`.
  const flows = body.readableFlowing === true || body.listenerCount('data') > 0
  if (flows) body.pause()
  // A listener or a pipe that is added meanwhile starts the flow through this method.
  body.resume = () => body
  await wait
  body.resume = resume
  if (flows && '_readableState' in body) resumeForNextReader(body)
}

/** Any package's stream, as for got. */
export function isUpload(body: unknown): body is Readable {
  return isObject(body) && ['pipe', 'pause', 'listenerCount'].every((name) => typeof body[name] === 'function')
}

/** got 16.3 notices a stream that was destroyed without an error. Earlier versions would wait for its end for ever. */
export function prematureCloseOf(body: Readable): Error | undefined {
  if (!body.readableAborted || body.errored) return undefined
  return Object.assign(new Error('Premature close'), { code: 'ERR_STREAM_PREMATURE_CLOSE' })
}

/** Once it has been paused, a stream like Node's no longer starts for a new `data` listener. */
function resumeForNextReader(body: Readable): void {
  body.on('newListener', function wake(event) {
    if (event === 'data') body.off('newListener', wake).resume()
  })
}
