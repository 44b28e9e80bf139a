// got takes a URL that a hook has pointed at another origin for a redirect, and strips the credentials and the body. So
// its options keep the caller's URL, and only the native request goes to a fallback origin.

import { urlAt } from '@forbear/core/internal'
import type { Options } from './protocol.js'

export type NativeOptions = ReturnType<Options['createNativeRequestOptions']>

/** The request function and the native options, agent included, that got would use if it were calling `origin`. */
export function nativeAt(origin: string, options: Options): { open: unknown; native: NativeOptions } {
  const { request } = options
  const url = options.url as URL
  const { href } = url
  url.href = urlAt(origin, href)
  options.request = undefined
  try {
    return {
      open: options.getRequestFunction(),
      native: { ...options.createNativeRequestOptions(), servername: undefined },
    }
  } finally {
    url.href = href
    options.request = request
  }
}
