import { inWorkerd, type WebBody } from '@forbear/core/internal'
import { cancelIfCollected } from './unread.js'

/** What a constructor cannot be given, or cannot be given every value of. */
const FIELDS = ['url', 'redirected', 'type', 'headers', 'status', 'statusText', 'ok'] as const
const READERS = ['arrayBuffer', 'blob', 'bytes', 'formData', 'json', 'text']

/** A response like `original` in all but the stream that its body comes from. */
export function withBody(original: Response, body: WebBody): Response {
  const response = resembling(original, responseAround(body.stream, original), body)
  NODE: cancelIfCollected(response, body)
  return response
}

/** workerd knows the length of a fetched body, and needs it to store that in R2 or to send it on with its length. */
export function knownLengthOf(response: Response): number | undefined {
  // A response with no URL was made by a script, perhaps around another body than its headers describe.
  if (!inWorkerd || !response.url || response.headers.has('content-encoding')) return undefined
  return Number(response.headers.get('content-length')) || undefined
}

function responseAround(stream: ReadableStream<Uint8Array>, original: Response): Response {
  // Its own class, since a `fetch` from a package has one that is not the global.
  const Class = original.constructor === Object ? Response : (original.constructor as typeof Response)
  try {
    return new Class(stream, original)
  } catch {
    // A server can send a status, or a status text, that no constructor accepts.
    return new Response(stream, { headers: original.headers })
  }
}

/** Makes `response`, and each clone of it, answer as `model` does. */
function resembling(model: Response, response: Response, body: WebBody): Response {
  const define = (name: string, value: unknown): unknown =>
    Object.defineProperty(response, name, { value, configurable: true, writable: typeof value === 'function' })
  for (const name of FIELDS) if (response[name] !== model[name]) define(name, model[name])
  const clone = response.clone.bind(response)
  define('clone', () => {
    const copy = clone()
    // Each now has a branch of the body, which is cancelled only once both are.
    NODE: for (const each of [response, copy]) cancelIfCollected(each, body)
    return resembling(model, copy, body)
  })
  // Chrome reports any error of a script's stream as "Failed to fetch", even an abort.
  const rethrow = (error: unknown): Promise<never> => Promise.reject(body.error ?? error)
  for (const name of READERS) {
    const read = Reflect.get(response, name) as (() => Promise<unknown>) | undefined
    if (read) define(name, () => read.call(response).catch(rethrow))
  }
  return response
}

/** For the end of a chain of redirects that was followed by hand. */
export function markRedirected(response: Response): Response {
  const clone = response.clone.bind(response)
  return Object.defineProperties(response, {
    redirected: { value: true, configurable: true },
    clone: { value: () => markRedirected(clone()), configurable: true, writable: true },
  })
}
