// Puts a credential on each attempt, and gets a new one when it has expired or the server has rejected it.

import { ForbearError } from '../../base/errors.js'
import type { RouteIdentity, Settings } from '../../config/settings.js'
import type { Feature, FeatureHost, Hooks, PerOrigin } from '../../contracts/feature.js'
import type { OriginSnapshot } from '../../contracts/snapshot.js'
import type { AttemptView, CallView, OriginView } from '../../contracts/views.js'
import { Credential, isMadeBy, type Source } from './credential.js'
import type { Token } from './token.js'

/** Bounds the credentials of an origin whose route is made anew, with another function, for each request. */
const MAX_CREDENTIALS = 1_000

export class AuthFeature implements Feature {
  /** By route and function, least recently used first. */
  private readonly credentials: PerOrigin<Map<string, Credential>>
  /** A call keeps its credential, even one that has since been forgotten. `undefined`: it is to have none. */
  private readonly chosen = new WeakMap<CallView, Credential | undefined>()
  private readonly sent = new WeakMap<AttemptView, Token>()

  constructor(private readonly host: FeatureHost) {
    this.credentials = host.perOrigin(() => new Map())
  }

  hooksFor({ auth }: Settings): Hooks | undefined {
    const { on, credential: source, setBy, header, statuses } = auth
    if (!on || !source || !setBy) return undefined
    const { chosen, sent } = this
    return {
      gate: {
        guards: ['first', 'retry', 'resend', 'hedge'],
        enter: (waiter, now) => {
          const { call } = waiter
          if (!chosen.has(call)) chosen.set(call, this.choose(call, source, setBy))
          const credential = chosen.get(call)
          if (credential) credential.admit(waiter, now)
          else waiter.pass()
        },
        hasLapsed: ({ call }, now) => chosen.get(call)?.hasLapsed(now) === true,
        refusalError: ({ request }) =>
          new ForbearError(`Not sent: too many calls are waiting for the credential of ${request.origin}; see auth`, {
            code: 'FORBEAR_RATE_LIMITED',
          }),
      },
      prepare(draft) {
        const token = chosen.get(draft.attempt.call)?.token
        if (!token) return
        draft.setSecretHeader(header, token.value)
        sent.set(draft.attempt, token)
        token.wasSentInTime ||= draft.attempt.startedAt < token.renewAt
      },
      recover(attempt, { status = 0 }, now) {
        const token = statuses.includes(status) ? sent.get(attempt) : undefined
        return Boolean(token && chosen.get(attempt.call)?.onRejected(token, attempt.purpose === 'resend', now))
      },
      onResult(attempt, { status, health }) {
        const token = sent.get(attempt)
        if (token && health === 'ok' && !statuses.includes(status ?? 0)) token.onTrialUntil = -Infinity
      },
    }
  }

  describe(origin: OriginView, now: number): Partial<OriginSnapshot> {
    return { credentials: [...(this.credentials.peek(origin)?.values() ?? [])].map((each) => each.snapshot(now)) }
  }

  private choose(call: CallView, source: Source, route: RouteIdentity): Credential | undefined {
    // An operation that is named after the origin sends no header, and may have acted before it met a 401.
    if (call.request.method === 'EXECUTE' || isMadeBy(call, source)) return undefined
    const { name, partition } = call.origin
    // The `origin` of a call inside `execute` keeps no state.
    const credentials = this.credentials.of(this.host.origin(name, partition))
    const credential = credentials.get(route.key) ?? new Credential(this.host, source, name, route.name)
    credentials.delete(route.key)
    if (credentials.size >= MAX_CREDENTIALS) credentials.delete(credentials.keys().next().value as string)
    credentials.set(route.key, credential)
    return credential
  }
}
