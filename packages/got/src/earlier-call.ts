// Hooks and error handlers send a call's options again as a new call. If the first may have been applied, the second
// needs the same key.

import type { Outcome } from '@forbear/core'
import type { CallHandle } from '@forbear/core/internal'
import type { Options } from './protocol.js'

/** got copies `context` along with the options. */
const EARLIER = Symbol('forbear: earlier call')

class Sent {
  /** Hidden from `inspect`: it leads back to the options, which got would print again without end. */
  readonly #link: CallHandle['link']

  constructor(
    link: CallHandle['link'],
    readonly method: string,
    readonly url: string,
    readonly body: unknown,
  ) {
    this.#link = link
  }

  outcome(): Outcome {
    return this.#link.outcome()
  }
}

const contextOf = ({ context }: Options): { [EARLIER]?: Sent } => context

export function rememberCall(options: Options, { link }: CallHandle): void {
  contextOf(options)[EARLIER] = new Sent(link, options.method, String(options.url), options.body)
}

export function forgetEarlierCall(options: Options): void {
  if (contextOf(options)[EARLIER]) delete contextOf(options)[EARLIER]
}

export function forgetSettledCall(options: Options): void {
  if (contextOf(options)[EARLIER]?.outcome().outcomeUnknown === false) delete contextOf(options)[EARLIER]
}

/** The key of a call with an unknown outcome, if these options repeat its request. */
export function earlierKeyOf(options: Options): string | undefined {
  const sent = contextOf(options)[EARLIER]
  if (!sent) return undefined
  const { outcomeUnknown, idempotencyKey } = sent.outcome()
  const repeats = sent.method === options.method && sent.url === String(options.url) && sent.body === options.body
  return outcomeUnknown && repeats ? idempotencyKey : undefined
}
