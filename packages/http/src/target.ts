// Where a request is going, and how to send it somewhere else.

import type { RequestOptions } from 'node:http'
import https from 'node:https'
import { isIP, isIPv6 } from 'node:net'
import { urlToHttpOptions } from 'node:url'
import { isPlainAgent, normalizeOrigin, type Outgoing } from '@forbear/core/internal'
import { readdress } from './env-proxy.js'
import type { Handover } from './handover.js'
import { PROXIED_ORIGIN, rewriteHead } from './head.js'
import type { NativeAgent, NativeRequest } from './native.js'
import { http } from './node-http.js'

export class Target {
  readonly origin: string
  readonly path: string
  private readonly viaProxy: boolean

  constructor(
    private readonly request: NativeRequest,
    private readonly options: RequestOptions,
    private readonly handover: Handover,
  ) {
    const { protocol, host, path } = request
    const proxied = PROXIED_ORIGIN.exec(path)?.[0]
    this.viaProxy = PROXIED_ORIGIN.test(options.path ?? '')
    this.path = proxied ? path.slice(proxied.length) || '/' : path
    this.origin = options.socketPath
      ? `unix:${options.socketPath}`
      : normalizeOrigin(
          proxied ?? `${protocol}//${host.includes(':') && isIPv6(host) ? `[${host}]` : host}:${options.port}`,
        )
  }

  get boundToProtocol(): boolean {
    return !this.viaProxy && !isPlainAgent(this.request.agent)
  }

  /** `text`, which begins with the caller's head, as it is to be sent to `origin`. */
  headFor(text: string, headers: Outgoing['headers'], origin: string): string {
    if (origin === this.origin) return rewriteHead(text, headers, undefined)
    const head = rewriteHead(text, headers, origin)
    return this.viaProxy ? head : readdress(head, this.request.agent, this.origin, origin)
  }

  /** Asks an agent for a connection to `origin`, on behalf of `asker`. */
  connect(asker: NativeRequest, origin: string): void {
    const { request, handover } = this
    if (origin === this.origin || this.viaProxy) {
      return handover.give(request.agent, asker, withProtocol(this.options, request.protocol))
    }
    const { protocol, hostname, port } = urlToHttpOptions(new URL(origin))
    const secure = protocol === 'https:'
    const agent =
      protocol === request.protocol ? request.agent : ((secure ? https : http).globalAgent as unknown as NativeAgent)
    const servername = isIP(hostname ?? '') ? '' : hostname
    const place = { host: hostname, hostname, port: port ?? (secure ? 443 : 80), servername }
    handover.give(agent, asker, withProtocol({ ...this.options, ...place, protocol }, protocol as string))
  }
}

/** Unless they are told, proxy agents look for `https.request` in the call stack, where it no longer is. */
function withProtocol(options: RequestOptions, protocol: string): RequestOptions {
  return protocol === 'https:' ? ({ secureEndpoint: true, ...options } as RequestOptions) : options
}
