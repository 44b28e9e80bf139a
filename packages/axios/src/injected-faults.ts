// The faults that `chaos` injects, in the shape that axios would have given real ones.

import type { Attempt } from '@forbear/core/internal'
import type { AxiosResponse } from 'axios'
import type { Outgoing } from './attempt.js'
import { emptyStream } from './response-stream.js'

export async function inventResponse(
  status: number,
  { snapshot: config, kind, transport }: Outgoing,
): Promise<AxiosResponse> {
  const data = config.responseType === 'stream' ? emptyStream(kind) : ''
  const response: AxiosResponse = { status, statusText: '', headers: {}, data, config }
  if (config.validateStatus?.(status) ?? true) return response
  const cause = Object.assign(new Error(`Request failed with status code ${status}`), {
    code: status < 500 ? 'ERR_BAD_REQUEST' : 'ERR_BAD_RESPONSE',
  })
  throw Object.assign(await transport.error(cause, config), { response, status })
}

/** An injected refusal never passed through axios, which would have wrapped a real one. */
export function isInjected(error: unknown, attempt: Attempt | undefined): boolean {
  return attempt?.chaos === 'refuse' && attempt.error === error
}
