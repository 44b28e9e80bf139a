// How `fetch` says that the network failed, in the runtimes that do not use Node's codes. A mistake in the call is a
// TypeError too, and would only recur, so a failure counts as the network's only if it is listed here.

const BY_MESSAGE: readonly (readonly [RegExp, code: string])[] = [
  // Chrome, Firefox, Safari and React Native, which say the same whatever went wrong.
  [/^(?:Failed to fetch(?: \(\S+\))?|network error)$/, 'ERR_NETWORK'],
  [/^(?:NetworkError when attempting to fetch resource\.|Error in (?:input|body) stream)$/, 'ERR_NETWORK'],
  [/^(?:Load failed(?: \(\S+\))?|The network connection was lost\.|Network request failed)$/, 'ERR_NETWORK'],
  // workerd
  [/^Network connection lost\.$/, 'ERR_NETWORK'],
  // Deno
  [/^error sending request .*: dns error/, 'ENOTFOUND'],
  [/^error sending request .*: tcp connect error/, 'ECONNREFUSED'],
  [/^error sending request .*: (?:connection (?:closed|error|reset)|http2 error|tls handshake eof)/i, 'ECONNRESET'],
  [/^(?:Connection reset by peer|Broken pipe) \(os error \d+\)$|^error reading a body from connection/, 'ECONNRESET'],
]

/** Older versions of Bun have names of their own. */
const BY_CODE = new Map([
  ['ConnectionRefused', 'ECONNREFUSED'],
  ['FailedToOpenSocket', 'ECONNREFUSED'],
  ['ConnectionClosed', 'ECONNRESET'],
])

/** The code by which Node knows such a failure, or `undefined` if it is none. */
export function runtimeCodeOf(code: string | undefined, message: string): string | undefined {
  return code === undefined ? BY_MESSAGE.find(([pattern]) => pattern.test(message))?.[1] : BY_CODE.get(code)
}
