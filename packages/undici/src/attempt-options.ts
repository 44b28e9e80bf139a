import {
  type AttemptReporter,
  type DispatchOptions,
  headersElsewhere,
  keepOthersBehindWrite,
  type Outgoing,
  urlAt,
  withHeaders,
} from '@forbear/core/internal'
import type { RequestBody } from './request-body.js'
import { copyForAttempt } from './request-copy.js'

/** What one attempt sends: the call's own options, with its body and whatever the core adds. */
export function optionsFor(
  { outgoing, report }: { readonly outgoing: Outgoing; readonly report: AttemptReporter },
  given: DispatchOptions,
  { origin, body }: { readonly origin: string; readonly body: RequestBody | undefined },
): DispatchOptions {
  // An interceptor further in may change what it is given.
  const options = copyForAttempt(given)
  const moved = outgoing.origin !== origin
  if (moved) pointAt(outgoing.origin, options)
  let changes = moved ? headersElsewhere(outgoing) : outgoing.headers
  if (body) options.body = body.open(report)
  if (body?.contentType) changes = { 'content-type': body.contentType, ...changes }
  if (changes) options.headers = withHeaders(options.headers, changes)
  const { secretHeader = 'authorization' } = outgoing
  // A redirect that is followed beneath us would take any other header along to another origin.
  if (secretHeader !== 'authorization') Object.assign(options, { maxRedirections: 0 })
  keepOthersBehindWrite(options)
  return options
}

/** undici derives `Host` and the TLS name from the new origin. */
function pointAt(origin: string, options: DispatchOptions & { servername?: unknown }): void {
  options.origin = origin
  options.servername &&= undefined
  if (!options.path.startsWith('/')) options.path = urlAt(origin, options.path)
}
