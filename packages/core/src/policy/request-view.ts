import type { RequestInfo } from '../config/types.js'
import { headerRecord } from '../base/headers.js'
import type { ClientCall } from '../contracts/client.js'

/** The request as routes and hooks see it. The costly parts are worked out only if someone reads them. */
export class RequestView implements RequestInfo {
  readonly method: string
  readonly origin: string
  readonly #client: ClientCall
  #path: string | undefined
  #headers: Record<string, string> | undefined

  constructor(client: ClientCall) {
    this.method = client.method
    this.origin = client.origin
    this.#client = client
  }

  get path(): string {
    return (this.#path ??= this.#client.path())
  }

  get url(): string {
    return this.#client.url()
  }

  get headers(): Record<string, string> {
    return (this.#headers ??= { ...headerRecord(this.#client.headers()) })
  }
}
