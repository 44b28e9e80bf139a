import { inWorkerd } from '@forbear/core/internal'
import type { AxiosAdapter, AxiosError, AxiosInstance, AxiosResponse, InternalAxiosRequestConfig } from 'axios'
import { moduleOf } from './installed-axios.js'

export type Config = InternalAxiosRequestConfig
export type AdapterKind = 'http' | 'fetch' | 'xhr' | 'custom'

/** A `CancelToken`. axios has the methods at run time, but not in its types. */
export interface Token {
  subscribe(listener: (reason: unknown) => void): void
  unsubscribe(listener: (reason: unknown) => void): void
}

const DEFAULT_ADAPTERS = ['xhr', 'http', 'fetch']

/** workerd can imitate Node, but is given the axios for browsers. */
let inNode = false
NODE: inNode = globalThis.process?.versions?.node !== undefined && !inWorkerd

/** Which adapter axios is going to pick from a config's list. */
export function kindOf(adapter: Config['adapter']): AdapterKind {
  for (const each of Array.isArray(adapter) ? adapter : adapter ? [adapter] : DEFAULT_ADAPTERS) {
    const name = typeof each === 'string' ? each.toLowerCase() : (each as { adapterName?: string }).adapterName
    if (name === 'xhr' ? 'XMLHttpRequest' in globalThis : name === 'http' ? inNode : name === 'fetch')
      return name as AdapterKind
    if (name === undefined) break
  }
  return 'custom'
}

/** The user's own copy of axios, beneath its interceptors. Errors from any other would fail `instanceof AxiosError`. */
export class Transport {
  private readonly sibling: AxiosInstance
  private next: Config | undefined

  constructor(instance: AxiosInstance) {
    this.sibling = instance.create()
    for (const key of Object.keys(this.sibling.defaults)) Reflect.deleteProperty(this.sibling.defaults, key)
    // The config is complete already. Slipping it in here spares merging it a second time.
    const swap = (): Config => {
      const config = this.next as Config
      this.next = undefined
      return config
    }
    this.sibling.interceptors.request.use(swap, null, { synchronous: true })
  }

  /** Runs `config.adapter`, in this very tick, and nothing else. */
  send(config: Config): Promise<AxiosResponse> {
    const run = this.adapterFor(config, config.adapter)
    return run ? run(config) : this.dispatch(config)
  }

  /** `undefined` if only a second dispatch can reach it, which adds a tenth to the cost of a call. */
  adapterFor(config: Config, adapter: Config['adapter']): AxiosAdapter | undefined {
    if (typeof adapter === 'function') return adapter as AxiosAdapter
    // It is the dispatch that picks a default adapter, and that refuses a missing URL.
    NODE: if (inNode && adapter && (config.url || config.baseURL))
      return moduleOf(this.sibling)?.getAdapter(adapter, config)
    return undefined
  }

  /** Where `config` points, with nothing added from the instance's defaults, which may have changed since the call. */
  urlOf({ baseURL, url, allowAbsoluteUrls, params, paramsSerializer }: Config): string {
    return String(
      this.sibling.getUri({ baseURL, url, allowAbsoluteUrls, params: params as unknown, paramsSerializer } as Config),
    )
  }

  queryOf({ params, paramsSerializer }: Config): string {
    return this.urlOf({ url: '/', params: params as unknown, paramsSerializer } as Config).slice('/?'.length)
  }

  /** The error with which axios rejects a call whose signal or token has fired. Nothing is sent. */
  async cancellation(config: Partial<Config>): Promise<AxiosError> {
    return this.dispatch(config as Config).then(
      () => Promise.reject(new Error('axios sent a cancelled request')),
      (error: unknown) => error as AxiosError,
    )
  }

  /** The error with which the http adapter rejects a call whose upload was destroyed. */
  async uploadCancellation(): Promise<AxiosError> {
    const error = await this.cancellation({ signal: { aborted: true } })
    return Object.assign(error, { message: 'Request stream has been aborted' })
  }

  /** An `AxiosError` of this copy of axios, whose class is the parent of its cancellations' class. */
  async error(cause: Error & { code?: string }, config: Config): Promise<AxiosError> {
    const cancellation = await this.cancellation({ signal: { aborted: true } })
    const Parent = (Object.getPrototypeOf(Object.getPrototypeOf(cancellation)) as object)
      .constructor as typeof AxiosError
    const error = new Parent(cause.message, cause.code, config)
    return Object.defineProperty(error, 'cause', { value: cause, writable: true, configurable: true })
  }

  private dispatch(config: Config): Promise<AxiosResponse> {
    config.transformRequest = config.transformResponse = []
    this.next = config
    return this.sibling.request({})
  }
}
