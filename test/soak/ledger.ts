// The server's own account of what reached it. It takes nothing on trust from the client.
import type { ReceivedRequest } from '@forbear/testing'
import { MAX_ATTEMPTS, type Plan, requestBodyOf } from './plan.js'

interface Entry {
  requests: number
  host: string | undefined
  key: string | undefined
  /** What separates a form's parts. A server that fingerprints bodies needs it to be the same each time. */
  contentType: string | undefined
}

export class Ledger {
  /** The calls that broke each rule. */
  readonly violations = {
    'unkeyed writes applied twice': new Set<number>(),
    'writes applied at two origins': new Set<number>(),
    'keys shared between calls': new Set<number>(),
    'keys changed between attempts': new Set<number>(),
    'altered request bodies': new Set<number>(),
    'calls over the attempt limit': new Set<number>(),
  }
  private readonly entries = new Map<number, Entry>()
  private readonly keyOwners = new Map<string, number>()
  private readonly unread = new Map<ReceivedRequest, Plan>()

  /** Returns how many requests of this call have arrived. A write counts as applied as soon as its headers have. */
  record(plan: Plan, request: ReceivedRequest): number {
    const { violations } = this
    const { id } = plan
    const key = request.headers['idempotency-key'] as string | undefined
    const { host, 'content-type': contentType } = request.headers
    const entry = this.entries.get(id) ?? { requests: 0, host, key, contentType }
    this.entries.set(id, entry)
    entry.requests++
    if (plan.write && !key && entry.requests > 1) violations['unkeyed writes applied twice'].add(id)
    if (plan.write && host !== entry.host) violations['writes applied at two origins'].add(id)
    if (key && (this.keyOwners.get(key) ?? id) !== id) violations['keys shared between calls'].add(id)
    if (key) this.keyOwners.set(key, id)
    if (key !== entry.key) violations['keys changed between attempts'].add(id)
    if (contentType !== entry.contentType) violations['altered request bodies'].add(id)
    if (entry.requests > MAX_ATTEMPTS) violations['calls over the attempt limit'].add(id)
    this.unread.set(request, plan)
    return entry.requests
  }

  reached(id: number): boolean {
    return this.entries.has(id)
  }

  /** Checks the bodies that have arrived whole. One that was cut off can deceive nobody. */
  checkBodies(): void {
    for (const [request, plan] of this.unread) {
      if (request.complete && !isIntact(request, plan)) this.violations['altered request bodies'].add(plan.id)
      if (request.complete || performance.now() - request.arrivedAt > 60_000) this.unread.delete(request)
    }
  }
}

function isIntact({ body, headers }: ReceivedRequest, plan: Plan): boolean {
  const expected = requestBodyOf(plan)
  if (plan.body?.kind !== 'form') return body.equals(expected)
  const boundary = /boundary="?([^";]+)/.exec(headers['content-type'] ?? '')?.[1]
  const form = `--${boundary}\r\ncontent-disposition: form-data; name="text"\r\n\r\n${expected.toString()}\r\n--${boundary}--`
  return body.toString().replace('Content-Disposition', 'content-disposition').trimEnd() === form
}
