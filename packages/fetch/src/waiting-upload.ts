import type { Readable } from 'node:stream'
import { type AttemptReporter, closeUpload } from '@forbear/core/internal'

/**
 * A listener or a pipe, for progress or a checksum, would drain a Node stream before an attempt reads it. The caller may
 * add one after the call too. A stream with a `readable` listener does not flow, yet they still hear all that is read.
 * Returns a function that lets it go.
 */
export function holdBack(stream: Partial<Readable>): () => void {
  const held = (): void => {}
  const onListener = (event: unknown): void => {
    if (event !== 'data') return
    stream.removeListener?.('newListener', onListener)
    stream.on?.('readable', held)
  }
  if (stream.readableFlowing) onListener('data')
  else stream.on?.('newListener', onListener)
  return () => {
    stream.removeListener?.('newListener', onListener)
    // Node updates the flow even if there was no such listener.
    if (stream.listeners?.('readable').includes(held)) stream.removeListener?.('readable', held)
  }
}

/** Looks after a stream that goes to node-fetch as it is, such as one whose start has been read, until `body` is opened. */
export function guardedUntilSent<Body extends { open(report: AttemptReporter): unknown }>(
  body: Body,
  stream: Partial<Readable>,
): Body {
  const letGo = holdBack(stream)
  let failure: { error: unknown } | undefined
  let sent = false
  // Unheard, an error would end the process.
  stream.on?.('error', (error) => (failure ??= { error }))
  return {
    ...body,
    open(report: AttemptReporter) {
      const content = body.open(report)
      if (failure) throw failure.error
      sent = true
      letGo()
      return content
    },
    close() {
      if (sent) return
      letGo()
      closeUpload(stream)
    },
  }
}
