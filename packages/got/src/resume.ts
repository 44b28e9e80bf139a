// got makes no request once its stream has a response, so the rest of a broken body is asked for beneath it.

import http, { ClientRequest, type OutgoingHttpHeaders } from 'node:http'
import https from 'node:https'
import { urlToHttpOptions } from 'node:url'
import { dropAddedHeaders, JoinedMessage, type Outgoing, RestRequest, urlAt, withHeaders } from '@forbear/core/internal'
import type { GotAttempt } from './attempt.js'
import { type GotCall, originOf } from './call.js'
import { nativeAt } from './elsewhere.js'

/** The rest comes straight from where `request` went, which a redirect or a hook may have made another origin. */
export function offerToResume(attempt: GotAttempt, client: GotCall, request: ClientRequest): void {
  const { report } = attempt
  const { options } = client
  if (!(request instanceof ClientRequest) || options.allowGetBody) return
  const isHome = originOf(options) === client.origin
  const fallback = client.fallbackOf(attempt)
  const url = new URL(fallback ? urlAt(fallback, String(options.url)) : (options.url as URL))
  const place = { finalUrl: () => url.href }
  const native = (
    fallback ? nativeAt(fallback, options).native : options.createNativeRequestOptions()
  ) as https.RequestOptions
  const open = (outgoing: Outgoing): ClientRequest => {
    const changes = { ...outgoing.headers }
    if (!isHome) dropAddedHeaders(changes, outgoing.headers)
    const headers = withHeaders(request.getHeaders(), changes) as OutgoingHttpHeaders
    const same = { agent: (request as { agent?: http.Agent }).agent, headers, auth: undefined, timeout: undefined }
    return (url.protocol === 'https:' ? https : http).request({ ...urlToHttpOptions(url), ...native, ...same })
  }
  report.offer(place)
  request.prependListener('response', (response) =>
    JoinedMessage.offer(report, request, response, (outgoing, rest, join) => {
      // got's timers do not reach this request, so our own limits must.
      client.limits = undefined
      rest.offer(place)
      return new RestRequest(outgoing, rest, join, () => {
        if (!isHome) rest.redirected(true)
        return open(outgoing)
      })
    }),
  )
}
