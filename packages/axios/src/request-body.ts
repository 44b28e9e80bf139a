import { encodeForm, encodeNpmForm, isFormData, isObject, sizeOf } from '@forbear/core/internal'
import type { AdapterKind, Config } from './transport.js'

export interface RequestBody {
  readonly data: unknown
  /** Set if `data` is our encoding of a form. */
  readonly contentType?: string | undefined
  readonly size: number
  /** A stream or an iterator, which even a refused connection uses up. */
  readonly oneShot: boolean
}

/** The body as every attempt will send it. Forms are encoded once, since axios picks a new boundary each time. */
export function requestBodyOf(config: Config, kind: AdapterKind): RequestBody {
  const data: unknown = config.data
  const size = sizeOf(data)
  if (size !== undefined || !isObject(data)) return { data, size: size ?? 0, oneShot: false }
  if (isFormData(data) && kind !== 'custom' && !/boundary=/i.test(String(config.headers.getContentType()))) {
    const blob = encodeForm(data)
    if (!blob) return { data, size: 0, oneShot: true }
    return { data: blob, contentType: blob.type, size: blob.size, oneShot: false }
  }
  const form = kind === 'http' ? encodeNpmForm(data) : undefined
  if (form) return { data: form.bytes, contentType: form.contentType, size: form.bytes.length, oneShot: false }
  return {
    data,
    size: 0,
    oneShot: 'pipe' in data || 'getReader' in data || 'next' in data || Symbol.asyncIterator in data,
  }
}
