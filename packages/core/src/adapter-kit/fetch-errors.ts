// How each runtime's `fetch` says that the network failed. A mistake in the call is a TypeError too, and would only
// recur, so a failure counts as the network's only if it is listed here.

import { isObject } from '../base/errors.js'
import { commonCodeOf } from './undici/errors.js'

/** All that Chrome, Firefox, Safari and React Native say when a connection or a body breaks. */
const BROWSER_FAILURE =
  /^(?:Failed to fetch(?: \(.+\))?|network error|NetworkError when attempting to fetch resource\.|Error in (?:input|body) stream|Load failed(?: \(.+\))?|The network connection was lost\.|The Internet connection appears to be offline\.|Network request failed)$/

/** The code by which the core knows a failure of `fetch` or of its body. `undefined` leaves it to the error's own. */
export function fetchErrorCode(error: unknown, connected: boolean): string | undefined {
  if (!isObject(error)) return undefined
  if (isObject(error.cause)) return commonCodeOf(error.cause, connected)
  return error.name === 'TypeError' && BROWSER_FAILURE.test(String(error.message)) ? 'ERR_NETWORK' : undefined
}
