import { isObject } from '../base/errors.js'
import type * as Options from './types.js'

/** Options with every field filled in. A `false` number reads as `Infinity`: no limit. */
type Filled<Given> = {
  readonly [Key in keyof Given]-?: Exclude<Given[Key], undefined> extends infer Value
    ? number extends Value
      ? number
      : Value
    : never
}
type Feature<Given> = Filled<Given> & { readonly on: boolean }

/** A route, as features keep their state by it. */
export interface RouteIdentity {
  readonly name: string | undefined
  readonly key: string
}

/** Everything that a call goes by, resolved ahead for each route. */
export interface Settings {
  /** `undefined` marks a limit that the user left to us, which gives way more readily than one they set. */
  readonly timeout: Readonly<Record<keyof Options.TimeoutOptions, number | undefined>>
  readonly retry: Feature<Omit<Options.RetryOptions, 'maxElapsedMs' | 'rememberMs' | 'bufferBytes'>> & {
    readonly bufferBytes: number | false
    readonly maxElapsedMs: number | undefined
    /** `Infinity` is `false`: nothing is remembered. */
    readonly rememberMs: number | undefined
  }
  readonly backoff: Filled<Options.BackoffOptions>
  readonly quota: Feature<Omit<Options.QuotaOptions, 'cost' | 'store' | 'maxWaitMs'>> & {
    /** `undefined` marks a wait that the user left to us, which may be stretched for an origin that is recovering. */
    readonly maxWaitMs: number | undefined
    readonly cost: Filled<NonNullable<Options.QuotaOptions['cost']>>
    readonly store: Options.QuotaStore | undefined
  }
  readonly idempotencyKey: Feature<Options.IdempotencyKeyOptions>
  readonly idempotent: boolean | undefined
  readonly hedge: Feature<Options.HedgeOptions>
  readonly breaker: Feature<Options.BreakerOptions>
  /** Left `undefined`, only retries that follow a throttle are paced. */
  readonly rateLimit: Filled<Options.RateLimitOptions> & { readonly on: boolean | undefined }
  /** What is `undefined` follows from the rest. */
  readonly concurrency: {
    readonly on: boolean
    readonly max: number
    readonly adaptive: boolean | undefined
    readonly maxWaitMs: number | undefined
    readonly setBy: RouteIdentity | undefined
  }
  readonly failover: Feature<Options.FailoverOptions>
  readonly auth: Feature<Omit<Options.AuthOptions, 'credential'>> & {
    readonly credential: Options.AuthOptions['credential'] | undefined
    readonly setBy: RouteIdentity | undefined
  }
  readonly adaptiveTimeout: Feature<Options.AdaptiveTimeoutOptions>
  readonly propagate: Feature<Options.PropagateOptions>
  readonly chaos: Feature<Options.ChaosOptions>
  readonly outerLayer: boolean | undefined
  readonly observeOnly: boolean
  readonly partition: Options.Overrides['partition']
  readonly beforeAttempt: Options.Overrides['beforeAttempt']
  readonly route: RouteIdentity | undefined
  /** A route or a call set `retry.maxAttempts` itself, which is how one asks for retries beneath an SDK. */
  readonly insistsOnRetries: boolean
  /** The user has chosen the waits between attempts, so no last attempt is held beyond them. */
  readonly backoffIsSet: boolean
}

export const defaults: Settings = {
  timeout: { connectMs: undefined, attemptMs: undefined, idleMs: undefined, totalMs: undefined },
  retry: {
    on: true,
    maxAttempts: 3,
    maxElapsedMs: undefined,
    statuses: [408, 429, 500, 502, 503, 504, 520, 521, 522, 523, 524, 529],
    refusedStatuses: [],
    maxReplayBytes: 1_048_576,
    rememberMs: undefined,
    classify: false,
    classifySuccess: false,
    bufferBytes: false,
    resume: false,
  },
  backoff: { jitter: 'full', baseMs: 50, throttleBaseMs: 1_000, capMs: 20_000 },
  quota: {
    on: true,
    capacity: 20,
    perSuccess: 0.2,
    perSecond: 0.1,
    refund: true,
    maxWaitMs: undefined,
    cost: { transient: 1, timeout: 4, throttle: 0.25 },
    scope: 'origin',
    store: undefined,
  },
  idempotencyKey: { on: false, header: 'idempotency-key', generate: true, quoted: false },
  idempotent: undefined,
  hedge: { on: false, delayMs: Infinity, percentile: 0.95 },
  breaker: { on: false, failureRate: 0.5, minAttempts: 20, windowMs: 10_000, openMs: 5_000, probes: 1 },
  rateLimit: { on: undefined, perSecond: Infinity, maxWaitMs: 30_000 },
  concurrency: { on: false, max: Infinity, adaptive: undefined, maxWaitMs: undefined, setBy: undefined },
  failover: { on: false, origins: [], strategy: 'ordered', sharedKeys: false },
  auth: { on: false, credential: undefined, header: 'authorization', statuses: [401], setBy: undefined },
  adaptiveTimeout: { on: false, falseTimeoutRate: 0.001, minMs: 100, observeOnly: false },
  propagate: { on: false, marginMs: 100 },
  chaos: { on: false, rate: 0.01, faults: ['delay', 'refuse', 'status'], delayMs: 1_000, status: 503 },
  outerLayer: undefined,
  observeOnly: false,
  partition: false,
  beforeAttempt: false,
  route: undefined,
  insistsOnRetries: false,
  backoffIsSet: false,
}

const noTimeouts: Options.TimeoutOptions = { connectMs: false, attemptMs: false, idleMs: false, totalMs: false }

/** Lays a policy's or an extension's validated options over `settings`. */
export function withOptions(settings: Settings, options: Options.PolicyOptions | Options.Route): Settings {
  const { timeout, concurrency } = options
  if (typeof concurrency === 'number')
    return withOptions(settings, { ...options, concurrency: { max: concurrency, adaptive: false } })
  if (timeout === true)
    return withOptions({ ...settings, timeout: defaults.timeout }, { ...options, timeout: undefined })
  const merged = merge(settings, timeout === false ? { ...options, timeout: noTimeouts } : options)
  return (options.backoff?.baseMs ?? options.backoff?.capMs) === undefined ? merged : { ...merged, backoffIsSet: true }
}

/** The same for the overrides of a route or a call. */
export function withNarrowerOptions(settings: Settings, overrides: Options.Overrides | Options.Route): Settings {
  const merged = withOptions(settings, overrides)
  const insists = isObject(overrides.retry) && overrides.retry.maxAttempts !== undefined
  return insists ? { ...merged, insistsOnRetries: true } : merged
}

/** For calls made by code that the user did not write, which may poll or stream for minutes, and retry by itself. */
export function withAutomaticDefaults(settings: Settings): Settings {
  const { timeout, retry } = settings
  return {
    ...settings,
    timeout: { ...timeout, attemptMs: timeout.attemptMs ?? Infinity, idleMs: timeout.idleMs ?? Infinity },
    retry: { ...retry, rememberMs: retry.rememberMs ?? 10_000 },
  }
}

/** Objects merge, arrays replace, and a boolean switches a feature while keeping its other settings. */
function merge<Base extends object>(base: Base, layer: object): Base {
  const merged = { ...base } as Record<string, unknown>
  for (const [key, given] of Object.entries(layer) as [string, unknown][]) {
    if (given === undefined || !(key in base)) continue
    const current = merged[key]
    if (Array.isArray(given)) merged[key] = [...(given as unknown[])]
    else if (isObject(current)) merged[key] = merge(current, isObject(given) ? { ...given, on: true } : { on: given })
    else if (key === 'header') merged[key] = (given as string).toLowerCase()
    else merged[key] = given === false && /Ms$|^perSecond$/.test(key) ? Infinity : given
  }
  return merged as Base
}
