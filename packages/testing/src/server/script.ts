import type { IncomingHttpHeaders } from 'node:http'

/** One request as the server saw it. */
export interface ReceivedRequest {
  /** Its place in the order of arrival, counting from 1. */
  readonly number: number
  readonly method: string
  /** The path, with its query string. */
  readonly path: string
  /** Names are in lower case. */
  readonly headers: IncomingHttpHeaders
  /** The bytes that have arrived so far. */
  readonly body: Buffer
  /** Whether the whole body arrived. */
  readonly complete: boolean
  /** When its headers arrived, by `performance.now()`. */
  readonly arrivedAt: number
  /** The connection that carried it, counting from 1. */
  readonly connection: number
}

interface Timing {
  /** Wait this long before acting. Default: 0. */
  delayMs?: number
  /** Act as soon as the request's headers arrive, without waiting for its body. Default: false. */
  early?: boolean
  /** Read the request's body no faster than this. Default: as fast as it comes. */
  readBytesPerSecond?: number
}

interface Content extends Timing {
  /** Default: 200. */
  status?: number
  /** An array sends the header once for each value. */
  headers?: Record<string, string | string[]>
  /** Default: empty. */
  body?: string | Uint8Array
}

/** A well-formed response. */
export interface Reply extends Content {
  fault?: undefined
}

/** A way for an exchange to go wrong. */
export type Fault =
  | (Timing & {
      /** No response: the connection is reset (`reset`), closed politely (`close`) or left open (`hang`). */
      fault: 'reset' | 'close' | 'hang'
    })
  | (Content & {
      /** The whole body is announced and part of it sent; then silence (`stall`) or a closed connection (`truncate`). */
      fault: 'stall' | 'truncate'
      /** How much of the body is sent. Default: half. */
      afterBytes?: number
    })
  | (Content & {
      /** The headers at once, then the body a little at a time. */
      fault: 'drip'
      /** The silence before each chunk. */
      intervalMs: number
      /** Default: 1. */
      chunkBytes?: number
    })

/** What the server does with one request. A number is an empty response with that status. */
export type Step = number | Reply | Fault

/** Steps to take in order, the last one for ever after; or a function that picks a step for each request. */
export type Script = readonly Step[] | ((request: ReceivedRequest) => Step | Promise<Step>)

const FAULTS: readonly unknown[] = ['reset', 'close', 'hang', 'stall', 'truncate', 'drip']

/** Expands a step's shorthand. A misspelt step throws, since it would otherwise pass for a healthy 200. */
export function expandStep(step: Step): Reply | Fault {
  const expanded = typeof step === 'number' ? { status: step } : step
  if (typeof expanded !== 'object' || expanded === null) {
    throw new TypeError(`A step must be a status, a reply or a fault; got ${JSON.stringify(step)}`)
  }
  if ('fault' in expanded && expanded.fault !== undefined && !FAULTS.includes(expanded.fault)) {
    throw new TypeError(`A step's fault must be one of ${FAULTS.join(', ')}; got ${JSON.stringify(expanded.fault)}`)
  }
  const status = ('status' in expanded ? expanded.status : undefined) ?? 200
  if (!Number.isInteger(status) || status < 200 || status > 999) {
    throw new TypeError(`A step's status must be a whole number from 200 to 999; got ${status}`)
  }
  return expanded
}
