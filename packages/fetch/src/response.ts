/** What a constructor cannot be given, or cannot be given every value of. */
const FIELDS = ['url', 'redirected', 'type', 'headers', 'status', 'statusText', 'ok'] as const

/** A response like `original` in all but the stream that its body comes from. */
export function withBody(original: Response, body: ReadableStream<Uint8Array>): Response {
  // Its own class, since a `fetch` from a package has one that is not the global.
  const Class = original.constructor === Object ? Response : (original.constructor as typeof Response)
  try {
    return resembling(original, new Class(body, original))
  } catch {
    // A server can send a status, or a status text, that no constructor accepts.
    return resembling(original, new Response(body, { headers: original.headers }))
  }
}

/** Makes `response`, and each clone of it, answer as `model` does. */
function resembling(model: Response, response: Response): Response {
  const define = (name: string, value: unknown): unknown =>
    Object.defineProperty(response, name, { value, configurable: true, writable: name === 'clone' })
  for (const name of FIELDS) if (response[name] !== model[name]) define(name, model[name])
  const clone = response.clone.bind(response)
  define('clone', () => resembling(model, clone()))
  return response
}
