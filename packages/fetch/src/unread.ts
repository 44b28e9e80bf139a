// Node cancels an unread body once its response has been collected, but not one that we hold a reader of.

import { builtin, type WebBody } from '@forbear/core/internal'

let unread: FinalizationRegistry<ReadableStream> | undefined
NODE: if (globalThis.process?.versions?.undici && !('Bun' in globalThis || 'Deno' in globalThis)) {
  unread = new FinalizationRegistry((stream) => {
    const begun = stream.locked || builtin('node:stream')?.Readable.isDisturbed(stream as never)
    if (!begun) stream.cancel().catch(() => {})
  })
}

/**
 * The registry keeps the stream, since nothing else need keep a paused call, whose slot and socket must still be freed.
 * It lets go when the body is over, or a stream that leads back to its response would keep both for ever.
 */
export function cancelIfCollected(response: Response, body: WebBody): void {
  if (!unread || body.over || !response.body) return
  unread.register(response, response.body, body)
  body.onOver = () => unread.unregister(body)
}
