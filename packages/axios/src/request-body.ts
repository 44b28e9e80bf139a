import { type Call, copyOfBytes, encodeForm, encodeNpmForm, isFormData, isObject, sizeOf } from '@forbear/core/internal'
import { copyOf } from './copy.js'
import type { AdapterKind, Config } from './transport.js'

export interface RequestBody {
  readonly data: unknown
  /** Set if `data` is our encoding of a form. */
  readonly contentType?: string | undefined
  /** Set with `data` for a FormData: each name, then its value. */
  readonly fields?: readonly unknown[] | undefined
  readonly size: number
  /** A stream or an iterator, which even a refused connection uses up. */
  readonly oneShot: boolean
}

/** The body as every attempt will send it. Forms are encoded once, since axios picks a new boundary each time. */
export function requestBodyOf(config: Config, kind: AdapterKind, call: Call): RequestBody {
  const data: unknown = config.data
  const size = sizeOf(data)
  if (size !== undefined || !isObject(data)) return { data: copyOfBytes(data, call), size: size ?? 0, oneShot: false }
  if (isFormData(data)) {
    const fields = [...data].flat()
    if (kind === 'custom' || /boundary=/i.test(String(config.headers.getContentType())))
      return { data: copyOf(data), fields, size: 0, oneShot: false }
    const blob = encodeForm(data)
    if (!blob) return { data, size: 0, oneShot: true }
    return { data: blob, contentType: blob.type, fields, size: blob.size, oneShot: false }
  }
  const form = kind === 'http' ? encodeNpmForm(data) : undefined
  if (form) return { data: form.bytes, contentType: form.contentType, size: form.bytes.length, oneShot: false }
  const oneShot = 'pipe' in data || 'getReader' in data || 'next' in data || Symbol.asyncIterator in data
  return { data: oneShot ? data : copyOf(data), size: 0, oneShot }
}
