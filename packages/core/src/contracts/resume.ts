// Carrying on a response body that broke after the caller had begun to read it.
//
//   the adapter    counts the bytes that the caller's stream has had, and can append another attempt's body to it
//   the feature    says what to ask for, and whether the answer is that very thing
//   the call       decides on a further attempt as it would on any retry

import type { ResumeRefusal } from './events.js'

/** A response's head, and where it came from. */
export interface Source {
  readonly status: number
  /** By lower-case name. */
  readonly headers: Readonly<Record<string, string>>
  /** After any redirects. `undefined` if the client hides where they led. */
  readonly url: string | undefined
}

/** The response that the caller was given. */
export interface BrokenBody extends Source {
  /** How much of it the caller's stream has had. */
  readonly bytes: number
  /** The client undoes any `Content-Encoding` before those bytes are counted. */
  readonly decoded: boolean
}

/** What is left of a broken body. */
export interface Remainder {
  /** The caller has every byte, so there is nothing to ask for. */
  readonly isEmpty: boolean
  /** The request headers that ask for it. */
  readonly headers: Readonly<Record<string, string>>
  /** Why this response is something else, or `undefined` if its body may be joined. */
  mismatch(answer: Source): ResumeRefusal | undefined
}
