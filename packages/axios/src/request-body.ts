import {
  type CallHandle,
  copyOfBytes,
  encodeForm,
  encodeNpmForm,
  findHeader,
  isFormData,
  isObject,
  sizeOf,
} from '@forbear/core/internal'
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
export function requestBodyOf(config: Config, kind: AdapterKind, call: CallHandle): RequestBody {
  const data: unknown = config.data
  const size = sizeOf(data)
  if (size !== undefined || !isObject(data)) return { data: copyOfBytes(data, call), size: size ?? 0, oneShot: false }
  if (isFormData(data)) return formBodyOf(data, config, kind)
  NODE: if (kind === 'http') {
    const form = npmFormBodyOf(data)
    if (form) return form
  }
  const oneShot = isOneShot(data)
  return { data: oneShot ? data : copyOf(data), size: 0, oneShot }
}

export function isOneShot(data: unknown): boolean {
  return isObject(data) && ('pipe' in data || 'getReader' in data || 'next' in data || Symbol.asyncIterator in data)
}

/** `undefined` unless bytes and a type say all that axios would take from it. Any other form is sent as the stream that it is. */
function npmFormBodyOf(form: { getHeaders?(): object }): RequestBody | undefined {
  const bytes = encodeNpmForm(form)?.bytes
  if (!bytes) return undefined
  // axios puts these over the caller's, so overriding them is the only way to send another multipart type.
  const headers = form.getHeaders?.() ?? {}
  const contentType = findHeader(headers, 'content-type')
  if (!contentType || Object.keys(headers).length > 1) return undefined
  return { data: bytes, contentType, size: bytes.length, oneShot: false }
}

function formBodyOf(form: FormData, config: Config, kind: AdapterKind): RequestBody {
  const fields = [...form].flat()
  const unencoded = (): RequestBody => ({ data: copyOf(form), fields, size: 0, oneShot: false })
  if (kind === 'custom' || /boundary=/i.test(findHeader(config.headers, 'content-type') ?? '')) return unencoded()
  const blob = encodeForm(form)
  if (!blob) return { data: form, size: 0, oneShot: true }
  // axios is going to refuse it, and given a Blob it would send the start first.
  const { maxBodyLength = -1 } = config
  if (kind === 'http' && maxBodyLength > -1 && blob.size > maxBodyLength) return unencoded()
  return { data: blob, contentType: blob.type, fields, size: blob.size, oneShot: false }
}
