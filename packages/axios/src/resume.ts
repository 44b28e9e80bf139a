// The rest of a broken stream is asked for by axios's own adapter, told to leave the bytes as they come.

import type { ClientRequest } from 'node:http'
import { type AttemptReporter, type CreateRest, JoinedMessage, type Outgoing } from '@forbear/core/internal'
import type { AxiosResponse } from 'axios'
import { Snapshot } from './snapshot.js'
import type { AdapterKind, Config } from './transport.js'

/** The caller's stream still passes through whatever these set up for its first attempt. */
const AS_SENT = { decompress: false, onDownloadProgress: undefined, maxRate: undefined, maxContentLength: -1 }

/** Any other response is read whole before it is delivered, and so is retried whole. */
export function mayResume({ resumable }: Outgoing, snapshot: Snapshot): boolean {
  return resumable && snapshot.config.responseType === 'stream' && snapshot.config.data == null
}

/** The call, as an attempt sees it that is to deliver its body to `join`. */
export function ownerOfRest<Owner extends { snapshot: Snapshot; kind: AdapterKind }>(
  owner: Owner,
  join: (body: never) => void,
): Owner {
  const snapshot = new Snapshot(owner.snapshot.config, owner.kind, AS_SENT as unknown as Partial<Config>)
  const settle = (rejected: boolean, result: { response?: AxiosResponse } & AxiosResponse): void =>
    join((rejected ? result.response : result)?.data as never)
  return Object.assign(Object.create(owner) as Owner, { snapshot, settle })
}

export function offerToResume(report: AttemptReporter, request: ClientRequest, createRest: CreateRest): void {
  request.prependListener('response', (response) => JoinedMessage.offer(report, request, response, createRest))
}
