// Runs the user's `beforeAttempt`, which may sign an attempt or refresh its token.

import type { Settings } from '../../config/settings.js'
import type { Feature, Hooks } from '../../contracts/feature.js'

export class BeforeAttemptFeature implements Feature {
  hooksFor({ beforeAttempt }: Settings): Hooks | undefined {
    if (!beforeAttempt) return undefined
    return {
      beforeSend(draft) {
        const { request, number } = draft.attempt
        const headers = draft.headers()
        const apply = (): void => draft.replaceHeaders(headers)
        const running = beforeAttempt({ request, attempt: number, headers })
        return running ? Promise.resolve(running).then(apply) : apply()
      },
    }
  }
}
