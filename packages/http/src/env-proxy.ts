// Node's own proxy support addresses a plain http request once, as it is made, but its agent consults `NO_PROXY` again
// for each connection. So a fallback may need the form of head that its primary did not.

import { urlToHttpOptions } from 'node:url'
import { hidden } from '@forbear/core/internal'
import { PROXIED_ORIGIN, rewriteHead } from './head.js'

/** What an agent has made of its `proxyEnv`. */
interface ProxyConfig {
  readonly auth?: string
  shouldUseProxy(hostname: string, port: number): boolean
}

/** `text` begins with a head that Node addressed for the origin `from`, and that now goes to `to`. */
export function readdress(text: string, agent: object, from: string, to: string): string {
  const config = hidden(agent, 'kProxyConfig') as ProxyConfig | null | undefined
  if (!config || !from.startsWith('http:') || !to.startsWith('http:')) return text
  const proxied = usesProxy(config, to)
  if (proxied === usesProxy(config, from)) return text
  const start = text.indexOf(' ') + 1
  const rest = text.slice(start).replace(PROXIED_ORIGIN, '')
  const addressed = text.slice(0, start) + (proxied && rest.startsWith('/') ? to : '') + rest
  const headers = { 'proxy-authorization': proxied ? config.auth : undefined, 'proxy-connection': undefined }
  return rewriteHead(addressed, headers, undefined)
}

function usesProxy(config: ProxyConfig, origin: string): boolean {
  const { hostname, port } = urlToHttpOptions(new URL(origin))
  return config.shouldUseProxy(hostname as string, Number(port ?? 80))
}
