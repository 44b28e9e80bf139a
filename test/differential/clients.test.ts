import { describe, test } from 'vitest'
import { clients } from '../conformance/clients.js'
import { anyCase } from './cases.js'
import { expectSameOnCases } from './compare.js'
import { genericSubject, speaksHttp2 } from './generic-caller.js'

for (const kind of clients)
  describe(kind.name, () => {
    // Each play has its own limit, and the count of cases can be raised.
    test('sends and gives back what the bare client does', { timeout: 0 }, () =>
      expectSameOnCases(genericSubject(kind), 60, (dice) =>
        anyCase(dice, speaksHttp2(kind) ? {} : { protocol: 'http/1.1' }),
      ),
    )
  })
