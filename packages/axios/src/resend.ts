// Token refreshers send `error.config` again. If an attempt of that write may have been applied, a new idempotency key
// would apply it twice, so the config of such a call, and of no other, carries what is needed to use the same one.

import { encodeNpmForm, isFormData, isObject, sizeOf } from '@forbear/core/internal'
import { isPlain } from './copy.js'
import type { RequestBody } from './request-body.js'
import type { Config, Transport } from './transport.js'

/** axios 1.7 drops symbols when it merges a config. */
const FIELD = 'forbearEarlierCall'

type Carrier = Config & { [FIELD]?: unknown }

/** A keyed write whose outcome is unknown. axios passes a class on by reference, and cannot print its private fields. */
export class EarlierCall {
  readonly #key: string
  readonly #body: RequestBody
  readonly #parts: readonly unknown[]
  readonly #transport: Transport

  constructor(key: string, sent: Config, body: RequestBody, transport: Transport) {
    this.#key = key
    this.#body = body
    this.#transport = transport
    // Long bytes are still the caller's own, and may be refilled.
    this.#parts = this.#partsOf(sent, body.fields ?? [bytesOf(body.data)?.slice() ?? body.data])
  }

  /** The call that `config` repeats exactly, if any. Either way the config stops carrying one. */
  static takeFrom(config: Carrier): EarlierCall | undefined {
    const earlier = config[FIELD]
    if (earlier === undefined) return undefined
    delete config[FIELD]
    return earlier instanceof EarlierCall && earlier.#isRepeatedBy(config) ? earlier : undefined
  }

  get key(): string {
    return this.#key
  }

  /** A server may fingerprint the body under a key, so a form has to keep its boundary. */
  get encodedForm(): RequestBody | undefined {
    return this.#body.fields && this.#body
  }

  leaveIn(config: Carrier): void {
    config[FIELD] = this
  }

  #isRepeatedBy(config: Config): boolean {
    const parts = this.#partsOf(config, contentOf(config.data))
    return parts.length === this.#parts.length && parts.every((part, index) => isSame(part, this.#parts[index]))
  }

  #partsOf(config: Config, content: readonly unknown[]): unknown[] {
    try {
      return [config.method, config.socketPath, this.#transport.urlOf(config), ...content.map(comparable)]
    } catch {
      // What cannot be written down cannot be shown to be the same.
      return [Symbol('incomparable')]
    }
  }
}

function contentOf(data: unknown): unknown[] {
  if (isFormData(data)) return [...data].flat()
  NODE: {
    const form = encodeNpmForm(data)
    if (form) return [form.bytes]
  }
  return [data]
}

/** Blobs cannot change, so they are compared by identity. Only a custom adapter is given plain objects. */
function comparable(part: unknown): unknown {
  if (part instanceof URLSearchParams) return String(part)
  return Array.isArray(part) || isPlain(part) ? JSON.stringify(part) : (bytesOf(part) ?? part)
}

function bytesOf(data: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
  const isArrayBuffer = isObject(data) && sizeOf(data) !== undefined && 'byteLength' in data
  return isArrayBuffer ? new Uint8Array(data as unknown as ArrayBuffer) : undefined
}

function isSame(one: unknown, other: unknown): boolean {
  if (!(one instanceof Uint8Array && other instanceof Uint8Array)) return one === other
  return one.length === other.length && one.every((byte, index) => byte === other[index])
}
