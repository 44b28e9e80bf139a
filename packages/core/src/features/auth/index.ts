// Puts a credential on each attempt, and gets a new one when it has expired or the server has rejected it.

import type { Settings } from '../../config/settings.js'
import type { Feature, FeatureHost, Hooks } from '../../contracts/feature.js'
import type { AttemptView, CallView } from '../../contracts/views.js'
import { Credential, type Token } from './credential.js'

const MAX_CREDENTIALS = 10_000

export class AuthFeature implements Feature {
  /** By route and partition, least recently used first. Not by origin, since a call inside `execute` keeps no state there. */
  private readonly credentials = new Map<string, Credential>()
  private readonly sent = new WeakMap<AttemptView, { credential: Credential; token: Token }>()

  constructor(private readonly host: FeatureHost) {}

  hooksFor({ auth }: Settings): Hooks | undefined {
    const { on, header, statuses } = auth
    if (!on || !auth.credential) return undefined
    return {
      gate: {
        guards: ['first', 'retry', 'resend', 'hedge'],
        enter: (waiter, now) => this.credentialOf(waiter.call, auth).admit(waiter, now),
        refusalError: (call) => this.credentialOf(call, auth).waitError(),
      },
      prepare: (draft) => {
        const credential = this.credentialOf(draft.attempt.call, auth)
        const token = credential.tokenFor(draft.attempt.call)
        if (!token) return
        draft.setHeader(header, token.value)
        this.sent.set(draft.attempt, { credential, token })
      },
      recover: (attempt, { status = 0 }, now) => {
        const sent = this.sent.get(attempt)
        return (
          statuses.includes(status) &&
          sent !== undefined &&
          sent.credential.rejected(sent.token, attempt.purpose === 'resend', now)
        )
      },
      onResult: (attempt, { status }) => {
        const sent = this.sent.get(attempt)
        if (sent && status !== undefined && !statuses.includes(status)) sent.token.untested = false
      },
    }
  }

  reset(): void {
    this.credentials.clear()
  }

  private credentialOf({ origin }: CallView, { credential: source, setBy }: Settings['auth']): Credential {
    const { credentials } = this
    const key = JSON.stringify([setBy?.key, origin.name, origin.partition])
    const known = credentials.get(key)
    // Another function may stand for another account.
    const credential =
      known?.source === source
        ? (known as Credential)
        : new Credential(this.host, source as Credential['source'], origin.name, setBy?.name)
    credentials.delete(key)
    if (credentials.size >= MAX_CREDENTIALS) credentials.delete(credentials.keys().next().value as string)
    credentials.set(key, credential)
    return credential
  }
}
