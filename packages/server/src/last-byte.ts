import type { NodeRequest } from './protocol.js'

/** What Node's requests have besides. A stand-in for one, from a serverless bridge or a test, may have none of it. */
interface Receiving extends NodeRequest {
  readonly complete?: boolean
  readonly stream?: { readonly endAfterHeaders?: boolean }
  push?: (chunk: unknown, ...rest: unknown[]) => boolean
}

/** Calls `listener` once the whole request is here, at once if it already is. It reads none of the body. */
export function onLastByte(request: Receiving, listener: () => void): void {
  const push = request.push?.bind(request)
  if (!push || request.complete || !hasBody(request)) return listener()
  // `end` would wait for the handler to read the body. The parser pushes `null` whether it does or not.
  request.push = (chunk, ...rest) => {
    if (chunk === null) listener()
    return push(chunk, ...rest)
  }
}

function hasBody({ stream, headers }: Receiving): boolean {
  // HTTP/2 needs no header to announce a body.
  if (stream?.endAfterHeaders !== undefined) return !stream.endAfterHeaders
  return headers['transfer-encoding'] !== undefined || Number(headers['content-length']) > 0
}
