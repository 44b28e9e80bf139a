// What the user's callbacks are given, and what they answer.

import type { FailureKind } from '../rules/classify.js'

/** The request as callbacks see it. For `policy.execute` the method is `EXECUTE` and the origin is its `name`. */
export interface RequestInfo {
  /** In upper case. */
  readonly method: string
  readonly origin: string
  /** Without the query string. */
  readonly path: string
  /** With the query string. */
  readonly url: string
  /** The caller's headers, by lower-case name. */
  readonly headers: Readonly<Record<string, string>>
}

/** A response as a classifier sees it. */
export interface ResponseInfo {
  readonly status: number
  /** By lower-case name. */
  readonly headers: Readonly<Record<string, string>>
  /** Reads up to 64 KiB of the body. The caller still gets all of it. */
  text(): Promise<string>
}

/** What `retry.classify` is asked about: a response with a status from 400 up, an error, or both. */
export interface ClassifyContext {
  readonly request: RequestInfo
  readonly attempt: number
  readonly error?: unknown
  readonly response?: ResponseInfo
  /** Reads up to 64 KiB of the request's body. It is empty for a stream that was not kept. */
  requestText(): Promise<string>
}

/** What a classifier answers. `undefined` keeps forbear's own verdict. */
export type ClassifyResult =
  | FailureKind
  | {
      kind: FailureKind
      /** A wait that the server asked for, as in its body. */
      hintMs?: number | undefined
      /** Your word that this write may be repeated. */
      safe?: boolean | undefined
    }
  | undefined

/** What `beforeAttempt` is given. */
export interface BeforeAttemptContext {
  readonly request: RequestInfo
  readonly attempt: number
  /** This attempt's headers by lower-case name, the idempotency key among them. Set or delete entries. */
  readonly headers: Record<string, string>
}
