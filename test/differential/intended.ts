// Every way in which a call on default options is meant to differ from the bare client's. The manual has the same
// list, in docs/reference/client-limits.md. A fault never belongs here.
import { isDeepStrictEqual } from 'node:util'
import { answers } from './answers.js'
import type { Case } from './cases.js'
import type { Observation } from './compare.js'

export interface IntendedDifference {
  name: string
  /** Takes the difference, and nothing more, out of the two observations. Absent if no observation shows it. */
  erase?: (plays: { bare: Observation; attached: Observation; testCase: Case; client: string }) => void
}

const MAX_ATTEMPTS = 3

/** An error is described wherever it was seen: thrown, emitted, or left on a stream. */
function withoutRedirectStatus(seen: any): any {
  if (typeof seen === 'string') return seen.replace(/, 30[2378]\) "/, ') "')
  if (Array.isArray(seen)) return seen.map(withoutRedirectStatus)
  if (seen?.constructor !== Object) return seen
  return Object.fromEntries(Object.entries(seen).map(([name, value]) => [name, withoutRedirectStatus(value)]))
}

export const intended: IntendedDifference[] = [
  {
    name: 'Retries',
    erase({ bare, attached, testCase, client }) {
      if (!answers[testCase.answer].transient || attached.received.length > MAX_ATTEMPTS * bare.received.length) return
      // got leaves a redirect's response on a later error. Its retry starts at the redirect's target, so has none.
      if (client.startsWith('got') && testCase.redirect && attached.received.length > bare.received.length) {
        for (const play of [bare, attached]) play.seen = withoutRedirectStatus(play.seen)
      }
      // Only an exact copy of an earlier request is a retry, and never that of a POST or PATCH.
      attached.received = attached.received.filter(
        (request, index, all) =>
          index < bare.received.length ||
          ['POST', 'PATCH'].includes(request.method) ||
          !all.slice(0, index).some((earlier) => isDeepStrictEqual(earlier, request)),
      )
    },
  },
  { name: 'Time limits' },
  {
    // describe.ts leaves the boundary out, as it is random in the bare client too.
    name: 'Forms',
    erase({ bare, testCase, client }) {
      if (!client.startsWith('axios') || testCase.body !== 'form') return
      for (const request of bare.received) {
        request.headers = request.headers.map((line) =>
          line.replace('application/x-www-form-urlencoded', 'multipart/form-data; boundary=BOUNDARY'),
        )
      }
    },
  },
  {
    name: 'A late abort in got',
    erase({ bare, attached, testCase: { interruption }, client }) {
      if (!client.startsWith('got') || interruption?.phase !== 'after' || !interruption.action.startsWith('abort'))
        return
      if (!isDeepStrictEqual(attached.seen['response events'], ['end'])) return
      if (bare.seen['response events']?.[0] !== 'end') return
      for (const name of ['response events', 'response state']) bare.seen[name] = attached.seen[name]
    },
  },
  {
    name: 'Cancelling in axios',
    erase({ bare, attached, testCase: { interruption, protocol }, client }) {
      if (!client.startsWith('axios') || !interruption || interruption.action === 'pause') return
      if (attached.leftOpen === 0) bare.leftOpen = 0
      if (protocol === 'h2' && ['before', 'called'].includes(interruption.phase) && attached.received.length === 0)
        bare.received = []
    },
  },
  { name: 'A broken HTTP/2 stream in axios' },
  {
    name: 'A cut HTTP/2 upload',
    erase({ bare, attached, testCase: { protocol, interruption, body }, client }) {
      // undici's own API takes search params for an iterable, and fails as it writes the first pair.
      const fails = client === 'undici' && body === 'search params'
      const stopped = interruption?.phase === 'upload' && interruption.action !== 'pause'
      if (protocol !== 'h2' || !(fails || stopped)) return
      if (attached.leftOpen === 0) bare.leftOpen = 0
      for (const [index, request] of bare.received.entries())
        if (attached.received[index]?.body === undefined) delete request.body
    },
  },
]
