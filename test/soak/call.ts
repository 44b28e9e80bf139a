// Makes one planned call, and reads its response as the plan says.
import { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Overrides } from '@forbear/core'
import { FormData as UndiciFormData } from 'undici'
import type { Answer, Call, Client, StreamedAnswer } from '../conformance/clients.js'
import { freeUnread } from './leftovers.js'
import { type Plan, requestBodyOf, responseBodyOf } from './plan.js'

const EXTRAS: Record<Plan['extra'], Overrides | undefined> = {
  none: undefined,
  classify: { retry: { classify: async ({ response }) => void (await response?.text()) } },
  beforeAttempt: {
    async beforeAttempt({ attempt, headers }) {
      await sleep(1)
      headers['x-attempt'] = String(attempt)
    },
  },
  totalMs: { timeout: { totalMs: 80 } },
}

/** `altered` means that the caller was given bytes, or an end, that the server never sent. */
export type Result = 'succeeded' | 'answered with a failure' | 'rejected' | 'altered'

/** Aborted once its last byte has arrived, a read from this `fetch` never settles, with or without us. */
export const lateAbortHangsFetch = Number.parseInt(process.versions.undici!) < 7

/** From Node 24, bare `fetch` leaves an unhandled rejection if it is given a form and a signal that has fired. */
const abortedFormBreaksFetch = ({ client, signal, body }: Plan) =>
  client === 'fetch' && signal === 'aborted' && body?.kind === 'form' && Number.parseInt(process.versions.undici!) >= 7

/** `hasEnded` says whether the policy is done with the call. */
export async function makeCall(
  client: Client,
  url: string,
  plan: Plan,
  shared: AbortSignal,
  hasEnded = () => false,
): Promise<Result> {
  const controller = new AbortController()
  const abort = () =>
    (/^(fetch|wrapFetch)$/.test(plan.client) && lateAbortHangsFetch && hasEnded()) || controller.abort()
  const timer = plan.signal === 'aborting' ? setTimeout(abort, plan.abortAfterMs) : undefined
  if (plan.signal === 'aborted') controller.abort()
  const extra = EXTRAS[plan.extra]
  const call: Call = {
    method: plan.method,
    headers: plan.key === 'own' ? { 'idempotency-key': `own-${plan.id}` } : {},
    body: abortedFormBreaksFetch(plan) ? undefined : bodyFor(plan),
    signal: plan.signal === 'none' ? undefined : plan.signal === 'shared' ? shared : controller.signal,
    forbear: plan.key === 'injected' ? { ...extra, idempotencyKey: true } : extra,
  }
  let answer: Answer | StreamedAnswer | undefined
  try {
    answer = await client[plan.reading === 'buffered' ? 'request' : 'stream'](url, call)
    const { status, headers, body } = answer
    // A response that `chaos` made up has no number and no body.
    const sent = headers['x-answer'] ? responseBodyOf(plan, Number(headers['x-answer'])).toString() : ''
    if (!(typeof body === 'string' ? body === sent : await streamMatches(body, sent, plan))) return 'altered'
    return status < 400 ? 'succeeded' : 'answered with a failure'
  } catch {
    return 'rejected'
  } finally {
    clearTimeout(timer)
    if (answer) freeUnread(answer)
  }
}

async function streamMatches(body: AsyncIterable<Uint8Array>, sent: string, { reading }: Plan): Promise<boolean> {
  let offset = 0
  for await (const chunk of body) {
    if (!sent.startsWith(Buffer.from(chunk).toString(), offset)) return false
    offset += chunk.length
    if (reading === 'partly') break
    if (reading === 'slowly') await sleep(5)
  }
  return (reading === 'partly' && offset > 0) || offset === sent.length
}

function bodyFor(plan: Plan): unknown {
  if (!plan.body) return undefined
  const bytes = requestBodyOf(plan)
  switch (plan.body.kind) {
    case 'string':
      return bytes.toString()
    case 'bytes':
      return bytes
    case 'blob':
      return new Blob([bytes.toString()])
    case 'form': {
      const form = plan.client === 'undici' ? new UndiciFormData() : new FormData()
      form.set('text', bytes.toString())
      return form
    }
    case 'node stream':
      return Readable.from(inPieces(bytes), { objectMode: false })
    case 'web stream':
      return ReadableStream.from(inPieces(bytes))
    case 'generator':
      return inPieces(bytes)
  }
}

/** The pause lets a failure land in the middle of an upload. */
async function* inPieces(bytes: Buffer): AsyncGenerator<Buffer> {
  const third = Math.ceil(bytes.length / 3)
  yield bytes.subarray(0, third)
  await sleep(1)
  yield bytes.subarray(third, 2 * third)
  yield bytes.subarray(2 * third)
}
