/** undici's error for an abort with no reason. There may be no undici to import, but its `instanceof` goes by these marks. */
export class RequestAbortedError extends Error {
  override readonly name = 'AbortError'
  readonly code = 'UND_ERR_ABORTED'

  constructor() {
    super('Request aborted')
  }
}

for (const code of ['UND_ERR', 'UND_ERR_ABORT', 'UND_ERR_ABORTED'])
  Object.defineProperty(RequestAbortedError.prototype, Symbol.for(`undici.error.${code}`), { value: true })
