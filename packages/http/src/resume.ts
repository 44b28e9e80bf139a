// The caller's request has had its response, so the rest of a broken body is asked for on a stand-in, as a hedge is.

import type { Socket } from 'node:net'
import { type AttemptReporter, findHeader, JoinedMessage, type Outgoing, RestRequest } from '@forbear/core/internal'
import type { Exchange } from './exchange.js'
import { checkHeaders, headersOf } from './head.js'
import { native, type NativeRequest, type NativeResponse, standInFor } from './native.js'
import { SOCKET_ERROR } from './socket-errors.js'

export function offerToResume(exchange: Exchange, report: AttemptReporter, response: NativeResponse): void {
  const { request } = exchange
  const headers = headersOf(request)
  const hasBody = findHeader(headers, 'transfer-encoding') ?? Number(findHeader(headers, 'content-length'))
  if (hasBody || !request.writableEnded) return
  JoinedMessage.offer(
    report,
    request,
    response,
    (outgoing, rest, join) => new RestRequest(outgoing, rest, join, () => open(exchange, outgoing, rest)),
  )
}

function open({ request, caller, target }: Exchange, outgoing: Outgoing, report: AttemptReporter): NativeRequest {
  const { origin, headers } = outgoing
  checkHeaders(headers)
  // oxlint-disable-next-line typescript/unbound-method -- it becomes a method of the stand-in
  const standIn = Object.assign(standInFor(request), { emit: native.emit, _headerSent: false })
  standIn.on(SOCKET_ERROR, (error) => report.failed(error))
  standIn.on('timeout', () => native.emit.call(request, 'timeout'))
  standIn.on('socket', (socket: Socket) => {
    // Only now, since an agent may have written the head afresh.
    const [first] = standIn.outputData
    if (first) first.data = target.headFor(first.data as string, headers, origin)
    caller.showSocket(socket)
    caller.applyTimeout(standIn, socket)
  })
  standIn._send('', 'latin1')
  target.connect(standIn, origin)
  return standIn
}
