// A download on the virtual clock, through an adapter that joins whatever the core tells it to.

import type { AttemptReporter, ClientAttempt, Outgoing } from '../src/internal.js'
import { callStarterOf } from '../src/internal.js'
import type { world } from './world.js'

export interface Served {
  status: number
  headers?: Record<string, string>
  body?: string
  /** The connection is reset after this much of the body. */
  cutAt?: number | undefined
  /** Before the body's end, or its cut. */
  lastsMs?: number
  /** Where a redirect led. */
  url?: string | undefined
}

export type Server = (headers: Record<string, string | undefined>, attempt: Outgoing) => Served

/** Answers as a correct server would. */
export function serve(file: string, { range }: Record<string, string | undefined>, etag = '"1"'): Served {
  const [first = 0, last = file.length - 1] = range?.match(/\d+/g)?.map(Number) ?? []
  const body = file.slice(first, last + 1)
  const part = range && { 'content-range': `bytes ${first}-${first + body.length - 1}/${file.length}` }
  return { status: range ? 206 : 200, headers: { etag, 'content-length': String(body.length), ...part }, body }
}

export async function download({ policy, after, clock }: ReturnType<typeof world>, server: Server) {
  const seen = { text: '', error: undefined as any, cancelled: [] as number[] }
  let reading: AttemptReporter[] = []
  const createAttempt = (outgoing: Outgoing, report: AttemptReporter): ClientAttempt => {
    let served: Served
    return {
      send() {
        report.queued()
        report.connected()
        served = server(outgoing.headers ?? {}, outgoing)
        if (served.url) report.offer({ finalUrl: () => served.url })
        if (outgoing.resumable) report.offer({ body })
        after(0, () => report.responded(served.status, served.headers ?? {}))
      },
      deliver() {
        const { body: text = '', cutAt = Infinity, lastsMs = 0 } = served
        reading = [report]
        seen.text += text.slice(0, cutAt)
        const cut = Object.assign(new Error(`cut ${outgoing.number}`), { code: 'ECONNRESET' })
        after(lastsMs, () => (cutAt < text.length ? report.failed(cut) : report.completed()))
      },
      peek: async () => '',
      cancel: () => void seen.cancelled.push(outgoing.number),
    }
  }
  const body = {
    get bytes() {
      return seen.text.length
    },
    decoded: false,
    isOpen: true,
    // A client may report the break again as it is told to let go.
    suspend: (reason: unknown) => reading.pop()?.failed(reason),
    createAttempt,
  }
  const request = { method: 'GET', origin: 'https://files.test', path: () => '/a', url: () => 'https://files.test/a' }
  const call = callStarterOf(policy).begin(
    {
      ...request,
      transport: 'undici',
      header: () => undefined,
      headers: () => ({}),
      replayable: () => true,
      createAttempt,
      fail: (error) => void (seen.error = error),
      close() {},
    },
    undefined,
  )!
  call.start()
  await clock.runAll()
  return { ...seen, ...call.link.outcome(), ended: call.ended }
}
