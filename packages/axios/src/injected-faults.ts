// The faults that `chaos` injects, in the shape that axios would have given real ones.

import { fakeNodeResponse } from '@forbear/core/internal'
import type { AxiosResponse } from 'axios'
import type { Request } from './send.js'

export async function inventResponse(
  status: number,
  { snapshot: { config }, kind, axios }: Request,
): Promise<AxiosResponse> {
  const emptyStream = (): unknown => {
    NODE: if (kind === 'http') return fakeNodeResponse(status)
    return new Blob([]).stream()
  }
  const data = config.responseType === 'stream' ? emptyStream() : ''
  const response: AxiosResponse = { status, statusText: '', headers: {}, data, config }
  if (config.validateStatus?.(status) ?? true) return response
  const cause = Object.assign(new Error(`Request failed with status code ${status}`), {
    code: status < 500 ? 'ERR_BAD_REQUEST' : 'ERR_BAD_RESPONSE',
  })
  throw Object.assign(await axios.error(cause, config), { response, status })
}
