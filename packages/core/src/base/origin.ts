const ALREADY_NORMAL = /^https?:\/\/[a-z\d.-]+(?::(?!80$|443$)[1-9]\d*)?$/

let lastNormal = ''

/** Lower case, with no default port, credentials or path. Anything that is not a URL is left as it is. */
export function normalizeOrigin(url: string): string {
  if (url === lastNormal) return lastNormal
  if (ALREADY_NORMAL.test(url)) return (lastNormal = url)
  try {
    const { origin, protocol } = new URL(url)
    return origin === 'null' ? protocol : origin
  } catch {
    return url
  }
}
