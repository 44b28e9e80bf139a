import { Call, type CallSetup } from '../call/call.js'
import type { Exchange } from '../contracts/client.js'
import { RequestView } from './request-view.js'
import { type Ambient, currentAmbient } from '../context/ambient.js'
import { Origin } from './origin-state.js'
import type { Engine } from './policy-state.js'
import { Emitter } from './emitter.js'
import { type CompiledRoute, compileRoute } from '../config/routes.js'
import { type Settings, withNarrowerOptions, withOptions } from '../config/settings.js'
import type { ExtendOptions, Overrides, Route } from '../config/types.js'
import { validateOverrides } from '../config/validate.js'
import { warn } from '../base/warn.js'

/** Beneath another retry loop, nothing of ours may add an attempt or cut one short of its own accord. */
const STANDING_DOWN: Overrides = { hedge: false, adaptiveTimeout: false }
/** Beneath our own `execute`, which has already passed the controls. */
const NESTED: Overrides = { ...STANDING_DOWN, quota: false, breaker: false, rateLimit: false, chaos: false }

const silence = new Emitter()

/** A policy or an extension as adapters see it: one set of settings and routes over an engine. */
export class Scope {
  private readonly compiled: readonly CompiledRoute[]

  constructor(
    readonly engine: Engine,
    readonly events: Emitter,
    private readonly settings: Settings,
    private readonly routes: readonly Route[],
  ) {
    this.compiled = routes.map((route) => compileRoute(route, settings))
  }

  extend(options: ExtendOptions): Scope {
    const routes = [...(options.routes ?? []), ...this.routes]
    return new Scope(this.engine, new Emitter(this.events), withOptions(this.settings, options), routes)
  }

  /**
   * Sets up a call, for the adapter to `start`, or returns `undefined` if it is to bypass us.
   * It never throws: a call with bad overrides fails as it starts, in its client's usual way.
   */
  begin(exchange: Exchange, overrides: unknown): Call | undefined {
    const ambient = currentAmbient()
    if (bypasses(overrides, ambient) || isCovered(exchange, ambient)) return undefined
    const request = new RequestView(exchange)
    try {
      return new Call(exchange, this.setUp(exchange, request, ambient, this.resolve(request, ambient, overrides)))
    } catch (error) {
      return new Call(exchange, this.setUp(exchange, request, undefined, { ...this.settings, partition: false }), {
        error,
      })
    }
  }

  /** Precedence, lowest first: policy and extension, route, ambient, call. */
  private resolve(request: RequestView, ambient: Ambient | undefined, overrides: unknown): Settings {
    let { settings } = this
    for (const route of this.compiled) {
      if (!route.matches(request)) continue
      settings = route.settings
      break
    }
    if (ambient?.overrides)
      for (const layer of ambient.overrides) if (layer) settings = withNarrowerOptions(settings, layer)
    if (overrides === undefined) return settings
    validateOverrides(overrides)
    return withNarrowerOptions(settings, overrides as Overrides)
  }

  private setUp(exchange: Exchange, request: RequestView, ambient: Ambient | undefined, settings: Settings): CallSetup {
    const { engine, events } = this
    const outer = ambient?.outer
    if (outer && !outer.ended && outer.coversOrigin === undefined) {
      const origin = new Origin(engine, '', exchange.origin, undefined, silence)
      return {
        engine,
        events: silence,
        settings: withOptions(settings, NESTED),
        origin,
        request,
        ambient,
        standsDown: true,
      }
    }
    const origin = engine.origins.use(exchange.origin, partitionOf(settings, request))
    const standsDown = exchange.veto === 'outer-layer' || (!settings.insistsOnRetries && comesFromSdk(exchange))
    if (standsDown) settings = withOptions(settings, STANDING_DOWN)
    return { engine, events, settings, origin, request, ambient, standsDown }
  }
}

const warnedOf = new WeakSet<object>()

function partitionOf({ partition }: Settings, request: RequestView): string | undefined {
  if (!partition) return undefined
  const value: unknown = partition({ request })
  if (!(value instanceof Promise)) return (value ?? undefined) as string | undefined
  if (!warnedOf.has(partition)) {
    warn('FORBEAR_INVALID_OPTION', 'partition returned a promise, so calls are not partitioned; make it synchronous')
  }
  warnedOf.add(partition)
  return undefined
}

/** Whether the user has asked that this call go round us. */
export function bypasses(overrides: unknown, ambient: Ambient | undefined = currentAmbient()): boolean {
  return (overrides ?? ambient?.overrides?.at(-1)) === false
}

/** Whether an adapter of ours further out is already running this very request. */
function isCovered(exchange: Exchange, ambient: Ambient | undefined): boolean {
  return ambient?.outer?.coversOrigin === exchange.origin && !ambient.outer.ended
}

/** The OpenAI, Anthropic and AWS SDKs retry by themselves, and allow a generation far longer than our defaults do. */
function comesFromSdk(exchange: Exchange): boolean {
  return exchange.header('x-stainless-retry-count') !== undefined || exchange.header('amz-sdk-request') !== undefined
}
