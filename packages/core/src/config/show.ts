import { isObject } from '../base/errors.js'
import { excerpt } from '../base/printable.js'

/** Long enough for a mistyped word or number, and shorter than a generated token. */
const MAX_SHOWN = 16

/** A wrong value, for an error message. Errors are logged, and a value in the wrong place may be a secret. */
export function show(value: unknown): string {
  if (typeof value === 'string') return showString(value)
  if (isObject(value)) return Array.isArray(value) ? 'an array' : 'an object'
  return ['function', 'symbol', 'bigint'].includes(typeof value) ? `a ${typeof value}` : String(value)
}

function showString(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined
  if (url?.host) {
    const user = url.username || url.password ? '…@' : ''
    const rest = url.pathname.length > 1 || url.search || url.hash ? '/…' : ''
    return `'${excerpt(`${url.protocol}//${user}${url.host}${rest}`)}'`
  }
  const shown = text.replace(/\?.+/s, '?…')
  return shown.length > MAX_SHOWN || shown.includes('@')
    ? `a string of ${text.length} characters`
    : `'${excerpt(shown)}'`
}
