// Gives each write a key, for an API that honours them. The state machine keeps that key the same on every attempt.

import { randomUuid } from '../../base/uuid.js'
import { aString, check, required } from '../../config/check.js'
import type { Settings } from '../../config/settings.js'
import type { Feature, Hooks } from '../../contracts/feature.js'

export class IdempotencyKeyFeature implements Feature {
  hooksFor({ idempotencyKey: { on, generate, quoted } }: Settings): Hooks | undefined {
    if (!on || !generate) return undefined
    return {
      generateKey({ request }) {
        const value = generate === true ? randomUuid() : generate({ request })
        check(value, required(aString), 'result of idempotencyKey.generate')
        return { value: quoted ? `"${value}"` : value, fresh: generate === true }
      },
    }
  }
}
