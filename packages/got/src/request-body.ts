import type { ClientRequest } from 'node:http'
import { Readable } from 'node:stream'
import {
  type CallHandle,
  copyOfBytes,
  copyOfChunks,
  encodeForm,
  encodeNpmForm,
  isFormData,
  sizeOf,
  textOf,
} from '@forbear/core/internal'
import type { Options } from './protocol.js'
import { isRecentGot } from './settings.js'

/** A form, encoded once. got can read it any number of times, which it cannot do with its own encoding. */
class EncodedForm {
  constructor(readonly blob: Blob) {}

  [Symbol.asyncIterator](): AsyncIterator<unknown> {
    return this.blob.stream()[Symbol.asyncIterator]()
  }
}

/** Has to run before got encodes the form itself. A native one whose content type the caller chose is left alone. */
export function fixFormBoundary(options: Options): void {
  const { body } = options
  const npmForm = encodeNpmForm(body)
  if (npmForm) {
    options.body = npmForm.bytes
    options.headers['content-type'] ??= npmForm.contentType
  }
  if (!isFormData(body) || options.headers['content-type'] !== undefined) return
  const blob = encodeForm(body)
  if (!blob) return
  options.body = new EncodedForm(blob) as unknown as Options['body']
  options.headers['content-type'] = blob.type
  // got 14 announces a form's length. Later versions, which can be told by this method, send it in chunks.
  if (!('getInternalHeaders' in options) || options.headers['content-length'] !== undefined)
    options.headers['content-length'] = String(blob.size)
}

/** An allow-list, because got sends a used-up iterable again as an empty body. */
export function isReplayable(body: unknown): boolean {
  return sizeOf(body) !== undefined || body instanceof EncodedForm || Array.isArray(body)
}

/** Whether an unknown amount is yet to be written to `request`. Only a stream's caller can write a body of their own. */
export function streamsBody({ body, isStream }: Options, request: ClientRequest): boolean {
  return body === undefined ? isStream && !request.writableEnded : sizeOf(body) === undefined
}

/** got itself refuses to send the same Node stream twice, so a `beforeRetry` hook can safely be left to replace it. */
export function isRenewable(body: unknown): boolean {
  return body instanceof Readable
}

/** The body as it is now, in a form that the caller cannot change. Bytes past `maxReplayBytes` stay the caller's. */
export function copyOfBody(body: Options['body'], call: CallHandle): Options['body'] {
  return Array.isArray(body) ? copyOfChunks(body, call) : copyOfBytes(body, call)
}

/** Nothing of a stream, which only got reads. */
export async function textOfBody(body: unknown): Promise<string> {
  return isReplayable(body) ? textOf(body instanceof EncodedForm ? body.blob : body) : ''
}

/** An older got shares a header's list of values with the caller. */
export function copyHeaderLists(options: Options): void {
  if (isRecentGot(options)) return
  const { headers } = options
  for (const name in headers) {
    const value = headers[name]
    if (Array.isArray(value)) headers[name] = [...value]
  }
}
