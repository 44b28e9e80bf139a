import { headerRecord, type HeaderSource } from '../base/headers.js'
import type { RequestInfo } from '../config/types.js'
import { withAmbient } from '../context/ambient.js'
import type { AttemptState } from '../contracts/client.js'
import type { InjectedFault, Purpose } from '../contracts/views.js'
import type { AttemptResult } from '../rules/attempt-result.js'
import { isEventStream } from '../rules/classify.js'
import type { AttemptOwner } from './attempt-owner.js'
import type { CallFacts, PooledOrigin } from './call-facts.js'
import { requestTo } from './destination.js'
import type { Wire } from './wire.js'

/** What adapters and features read of an `Attempt`. A base class, so that they need no second object for each one. */
export abstract class AttemptGetters {
  abstract readonly call: CallFacts & Pick<AttemptOwner<unknown>, 'resumption'>
  abstract readonly number: number
  abstract readonly purpose: Purpose
  abstract readonly target: PooledOrigin
  abstract readonly wire: Wire
  abstract readonly startedAt: number
  abstract readonly state: AttemptState
  abstract readonly result: AttemptResult | undefined
  abstract readonly responseHeaders: HeaderSource
  abstract readonly fault: InjectedFault | undefined

  get hedge(): boolean {
    return this.purpose === 'hedge'
  }

  get origin(): string {
    return this.target.name
  }

  get mayFailOver(): boolean {
    return this.call.plan.origins.length > 0
  }

  get request(): RequestInfo {
    return requestTo(this.target, this.call.request)
  }

  get holdsSuccess(): boolean {
    return this.call.plan.holdsSuccess && !this.call.resumption
  }

  get resumable(): boolean {
    const { plan, request, resumption } = this.call
    return plan.remainderOf.length > 0 && request.method === 'GET' && !resumption
  }

  get isEventStream(): boolean {
    return isEventStream(headerRecord(this.responseHeaders)['content-type'])
  }

  get fakeStatus(): number | undefined {
    return this.fault?.status
  }

  get elapsedMs(): number {
    return this.startedAt - this.call.firstAttemptAt
  }

  get sentAt(): number {
    return this.wire.phaseAt
  }

  get answeredAt(): number {
    return this.wire.headersAt
  }

  get movedAt(): number {
    return this.wire.progressAt
  }

  get redirects(): number {
    return this.wire.redirects
  }

  get sent(): boolean {
    return this.wire.sent
  }

  get complete(): boolean {
    return this.wire.phase === 'complete'
  }

  get owedBytes(): number {
    const resumes = this.state === 'delivered' && this.call.resumption !== undefined
    return resumes ? Number(headerRecord(this.responseHeaders)['content-length']) : 0
  }

  get seesConnections(): boolean {
    return this.wire.sees === 'connections'
  }

  get traced(): boolean {
    return this.call.shared.tracers > 0 && this.number > 1
  }

  /** A pooled socket keeps the context of the attempt that opened it, and starts later requests from there. */
  get resendCount(): number | undefined {
    return this.state === 'live' && !this.result ? this.number - 1 : undefined
  }

  trace<Result>(makeRequest: () => Result): Result {
    return this.traced ? withAmbient({ resend: new WeakRef(this) }, makeRequest) : makeRequest()
  }
}
