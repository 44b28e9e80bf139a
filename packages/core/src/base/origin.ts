const ALREADY_NORMAL = /^https?:\/\/[a-z\d.-]+(?::(?!80$|443$)[1-9]\d*)?$/
/** Any other may be no scheme at all: `URL` takes the user in `user:password@host` for one. */
const HOSTLESS_SCHEME = /^(?:data|blob|file|unix):$/
/** Clients reach some hosts that `URL` refuses: an IPv6 address with a zone, or any name given to an undici `Pool`. */
const HOST_AND_PORT = /^(?:https?:\/\/)?(?:\[[^/\\?#@]*\]|[^:/\\?#@]*)(?::\d+)?$/

let lastNormal = 'invalid:'

/** Lower case, with no default port, credentials or path. Text that might hold a secret in their place is `invalid:`. */
export function normalizeOrigin(url: string): string {
  if (url === lastNormal) return lastNormal
  if (ALREADY_NORMAL.test(url)) return (lastNormal = url)
  try {
    const { origin, protocol } = new URL(url)
    if (origin !== 'null') return origin
    return HOSTLESS_SCHEME.test(protocol) ? protocol : 'invalid:'
  } catch {
    return HOST_AND_PORT.test(url) ? url : 'invalid:'
  }
}
