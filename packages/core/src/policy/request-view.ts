import type { RequestInfo } from '../config/types.js'
import { headerRecord } from '../base/headers.js'
import type { Exchange } from '../contracts/client.js'

/** The request as routes and hooks see it. The costly parts are worked out only if someone reads them. */
export class RequestView implements RequestInfo {
  readonly method: string
  readonly origin: string
  readonly #exchange: Exchange
  #path: string | undefined
  #headers: Record<string, string> | undefined

  constructor(exchange: Exchange) {
    this.method = exchange.method
    this.origin = exchange.origin
    this.#exchange = exchange
  }

  get path(): string {
    return (this.#path ??= this.#exchange.path())
  }

  get url(): string {
    return this.#exchange.url()
  }

  get headers(): Record<string, string> {
    return (this.#headers ??= { ...headerRecord(this.#exchange.headers()) })
  }
}
