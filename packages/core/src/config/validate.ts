// What each option may be.

import { invalidOption } from '../base/errors.js'
import {
  aBoolean,
  aClock,
  aFunction,
  anObject,
  aNumber,
  anyMs,
  aString,
  check,
  copyOfChecked,
  either,
  feature,
  limitMs,
  listOf,
  matching,
  oneOf,
  orFalse,
  ours,
  positiveMs,
  required,
  Rule,
  type Spec,
} from './check.js'
import type { PolicyOptions } from './types.js'

export { aClock, aFunction, aSignal, aString, check, positiveMs, required } from './check.js'

interface CheckedRoute {
  readonly match: { readonly origin?: unknown }
  readonly auth?: unknown
  readonly failover?: { readonly origins?: unknown }
}

const hook = orFalse(aFunction)
const count = aNumber('a whole number from 1 up', (n) => Number.isInteger(n) && n >= 1)
const amount = aNumber('a number from 0 up', (n) => n >= 0)
const positive = aNumber('a number above 0', (n) => n > 0)
const fraction = aNumber('a number above 0 and below 1', (n) => n > 0 && n < 1)
const status = aNumber('a status from 400 to 599', (n) => Number.isInteger(n) && n >= 400 && n <= 599)
const token = /^[\w!#$%&'*+.^`|~-]+$/
// Narrower than a token, since a stray full stop or bar would make a route that silently matches nothing.
const method = matching('a method name', /^[\w-]+$/)

const anOrigin = new Rule(
  "an origin with no path, such as 'https://api.example'",
  (value) => typeof value === 'string' && /^https?:\/\/[^/?#@*]+\/?$/i.test(value) && URL.canParse(value),
)

const quota = { maxWaitMs: anyMs, cost: { transient: amount, timeout: amount, throttle: amount } }

const failover = { strategy: oneOf('ordered', 'balanced'), sharedKeys: aBoolean }

const overrides = {
  timeout: feature({ connectMs: limitMs, attemptMs: limitMs, idleMs: limitMs, totalMs: limitMs }),
  retry: feature({
    maxAttempts: count,
    maxElapsedMs: limitMs,
    statuses: listOf(status),
    refusedStatuses: listOf(status),
    maxReplayBytes: amount,
    rememberMs: limitMs,
    classify: hook,
    classifySuccess: hook,
    bufferBytes: orFalse(positive),
    resume: aBoolean,
  }),
  backoff: {
    jitter: oneOf('full', 'equal', 'decorrelated', 'none'),
    baseMs: anyMs,
    throttleBaseMs: anyMs,
    capMs: anyMs,
  },
  quota: feature(quota),
  idempotencyKey: feature({
    header: matching('a header name', token),
    generate: either(aFunction, aBoolean),
    quoted: aBoolean,
  }),
  idempotent: aBoolean,
  hedge: feature({ delayMs: limitMs, percentile: fraction }),
  breaker: feature({
    failureRate: aNumber('a number above 0, up to 1', (n) => n > 0 && n <= 1),
    minAttempts: count,
    windowMs: positiveMs,
    openMs: positiveMs,
    probes: count,
  }),
  rateLimit: feature({ perSecond: orFalse(positive), maxWaitMs: orFalse(anyMs) }),
  concurrency: either(feature({ max: count, adaptive: aBoolean, maxWaitMs: orFalse(anyMs) }), count),
  failover: feature({
    origins: new Rule('nothing, since only a route that names its origin can list others', () => false),
    ...failover,
  }),
  auth: new Rule('false, since only a route that names its origin can set a credential', (value) => value === false),
  adaptiveTimeout: feature({ falseTimeoutRate: fraction, minMs: positiveMs, observeOnly: aBoolean }),
  propagate: feature({ marginMs: anyMs }),
  chaos: feature({
    rate: aNumber('a number from 0 to 1', (n) => n >= 0 && n <= 1),
    faults: listOf(oneOf('delay', 'refuse', 'status')),
    delayMs: positiveMs,
    status,
  }),
  outerLayer: aBoolean,
  observeOnly: aBoolean,
  partition: hook,
  beforeAttempt: hook,
}

/** An unset environment variable must not widen a route, with its key or its token, to every origin. */
const ifNamed = (rule: Rule): Rule => new Rule(rule.allowed, rule.accepts, rule.inner, 'if named')

const match = anObject({
  origin: ifNamed(anOrigin),
  method: ifNamed(either(method, listOf(method))),
  pathPrefix: ifNamed(matching("a path that starts with '/' and has no query", /^\/[^?#]*$/)),
})

const auth = anObject({
  credential: required(aFunction),
  header: matching('a header name', token),
  statuses: listOf(status),
})

const route = {
  name: aString,
  match: required(either(match, aFunction)),
  fallThrough: aBoolean,
  ...overrides,
  auth: orFalse(auth),
  failover: feature({ origins: listOf(anOrigin), ...failover }),
}

const extension = {
  ...overrides,
  // Routes outrank these options, so even `false` would leave every credential on.
  auth: new Rule(
    'nothing, since only a route that names its origin can set a credential; a route or a call can turn it off',
    () => false,
  ),
  routes: listOf(anObject(route)),
}

const bucket = { capacity: positive, perSuccess: amount, perSecond: amount, refund: aBoolean }

const policy = {
  ...extension,
  quota: feature({
    ...bucket,
    scope: oneOf('origin', 'policy'),
    store: ours('store', 'forbear/redis'),
    ...quota,
  }),
  clock: aClock,
  random: aFunction,
}

const fixed = new Rule('nothing, since it cannot change while the policy runs', () => false)

const update = {
  ...extension,
  quota: feature({ ...bucket, scope: fixed, store: fixed, ...quota }),
  clock: fixed,
  random: fixed,
}

export const validatePolicy = (options: unknown): void => checkWithRoutes(options, policy)
export const validateExtension = (options: unknown): void => checkWithRoutes(options, extension)
export const validateUpdate = (options: unknown): void => checkWithRoutes(options, update)
export const validateOverrides = (options: unknown): void => check(options, overrides, '')
export const checkDuration = (ms: unknown, name: string): void => check(ms, required(anyMs), name)

/** On a route that matched any origin, a credential would go to all of them, and all of theirs to a fallback. */
function checkWithRoutes(options: unknown, spec: Spec): void {
  check(options, spec, '')
  for (const [index, each] of (options as { routes?: CheckedRoute[] } | undefined)?.routes?.entries() ?? []) {
    const option = each.auth ? 'auth' : each.failover?.origins ? 'failover.origins' : undefined
    if (option && each.match.origin === undefined)
      throw invalidOption(`Invalid routes[${index}].${option}: its match must name an origin`)
  }
}

/** Validated options are read again after an update, by when the user may have changed their objects. */
export const copyOfOptions = (options: PolicyOptions): PolicyOptions => copyOfChecked(options, policy)
