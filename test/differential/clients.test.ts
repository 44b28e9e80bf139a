import { describe, test } from 'vitest'
import { type ClientKind, clients, undiciMajor } from '../conformance/clients.js'
import type { Dice } from '../soak/dice.js'
import { anyCase, type Case } from './cases.js'
import { expectSameOnCases } from './compare.js'
import { genericSubject, speaksHttp2 } from './generic-caller.js'

function caseFor(kind: ClientKind, dice: Dice): Case {
  const testCase = anyCase(dice)
  // Over HTTP/2, bare undici 6 fails an assertion of its own as it closes after a call that was cancelled beforehand.
  const crashes = kind.name === 'undici' && undiciMajor === 6 && testCase.interruption?.phase === 'before'
  return speaksHttp2(kind) && !crashes ? testCase : { ...testCase, protocol: 'http/1.1' }
}

for (const kind of clients) {
  describe(kind.name, () => {
    // Each play has its own limit, and the count of cases can be raised.
    test('sends and gives back what the bare client does', { timeout: 0 }, () =>
      expectSameOnCases(genericSubject(kind), 60, (dice) => caseFor(kind, dice)),
    )
  })
}
