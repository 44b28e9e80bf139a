// Every way in which a call on default options is meant to differ from the bare client's. docs/clients.md has the same
// list. A fault never belongs here.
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

export const intended: IntendedDifference[] = [
  {
    name: 'Retries',
    erase({ bare, attached, testCase }) {
      if (!answers[testCase.answer].transient || attached.received.length > MAX_ATTEMPTS * bare.received.length) return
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
  // describe.ts leaves the boundary out, as it is random in the bare client too.
  { name: 'Form boundaries' },
]
