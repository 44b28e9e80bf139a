import type { Readable } from 'node:stream'
import type { SignalLike } from '@forbear/core/internal'
import type { Cancellation } from './cancellation.js'
import type { Config, Token } from './transport.js'

/**
 * A call ends at its last byte, but a stream keeps its connection until it is read. So the caller's signal and token
 * must reach axios for as long as the stream is open.
 */
export function passOnAborts({ signal, cancelToken }: Config, stream: Readable, cancellation: Cancellation): void {
  if (stream.destroyed || !(signal || cancelToken)) return
  const token = cancelToken as Token | undefined
  const abort = (): void => cancellation.abort(cancelToken?.reason ?? (signal as SignalLike).reason)
  signal?.addEventListener?.('abort', abort)
  token?.subscribe(abort)
  stream.once('close', () => {
    signal?.removeEventListener?.('abort', abort)
    token?.unsubscribe(abort)
  })
}
