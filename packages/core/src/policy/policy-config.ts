import { warn } from '../base/warn.js'
import type { CallSetup } from '../call/call-facts.js'
import { Call } from '../call/call.js'
import { compilePlan, type Plan } from '../call/plan.js'
import { type CompiledRoute, compileRoute } from '../config/routes.js'
import { type Settings, withAutomaticDefaults, withNarrowerOptions, withOptions } from '../config/settings.js'
import type { ExtendOptions, Overrides, RequestInfo, Route } from '../config/types.js'
import { validateOverrides } from '../config/validate.js'
import { type Ambient, bypasses, currentAmbient } from '../context/ambient.js'
import type { CallHandle, CallStarter, ClientCall } from '../contracts/client.js'
import { Emitter } from './emitter.js'
import { OriginState } from './origin-state.js'
import { hasOuterLayer } from './outer-layer.js'
import type { PolicyState } from './policy-state.js'
import { RequestView } from './request-view.js'

/** Beneath another retry loop, nothing of ours may add an attempt or cut one short of its own accord. */
const BENEATH_OTHER_LAYER: Overrides = { hedge: false, adaptiveTimeout: false }
/** Beneath our own `execute`, which has already passed the gates. */
const BENEATH_EXECUTE: Overrides = {
  ...BENEATH_OTHER_LAYER,
  quota: false,
  breaker: false,
  rateLimit: false,
  chaos: false,
}

const silence = new Emitter()

/** A policy or an extension: one set of settings and routes, over state that they all share. It begins their calls. */
export class PolicyConfig implements CallStarter {
  private readonly plan: Plan
  private readonly compiled: readonly { matches: CompiledRoute['matches']; plan: Plan }[]

  constructor(
    readonly state: PolicyState,
    readonly events: Emitter,
    settings: Settings,
    private readonly routes: readonly Route[],
    /** Its calls were found by `forbear/auto`, rather than put under a policy by the user. */
    private readonly isAutomatic: boolean = false,
  ) {
    this.plan = this.compile(settings)
    this.compiled = routes
      .map((route) => compileRoute(route, settings))
      .map(({ matches, settings }) => ({ matches, plan: this.compile(settings) }))
  }

  extend(options: ExtendOptions): PolicyConfig {
    const routes = [...(options.routes ?? []), ...this.routes]
    return new PolicyConfig(this.state, new Emitter(this.events), withOptions(this.plan.settings, options), routes)
  }

  automatic(): CallStarter {
    return new PolicyConfig(this.state, this.events, this.plan.settings, this.routes, true)
  }

  begin(client: ClientCall, overrides: unknown): CallHandle | undefined {
    const ambient = currentAmbient()
    if (bypasses(overrides, ambient) || isCovered(client, ambient)) return undefined
    const request = new RequestView(client)
    try {
      return new Call(client, this.setUp(client, request, ambient, this.planFor(request, ambient, overrides)))
    } catch (error) {
      return new Call(client, this.setUp(client, request, undefined, this.adjust(this.plan, { partition: false })), {
        error,
      })
    }
  }

  /** Precedence, lowest first: policy and extension, route, ambient, call. */
  private planFor(request: RequestInfo, ambient: Ambient | undefined, overrides: unknown): Plan {
    let { plan } = this
    for (const route of this.compiled) {
      if (!route.matches(request)) continue
      plan = route.plan
      break
    }
    if (!ambient?.overrides && overrides === undefined) return plan
    validateOverrides(overrides)
    let { settings } = plan
    for (const layer of [...(ambient?.overrides ?? []), overrides as Overrides | undefined]) {
      if (layer) settings = withNarrowerOptions(settings, layer)
    }
    return this.compile(settings)
  }

  private setUp(client: ClientCall, request: RequestInfo, ambient: Ambient | undefined, plan: Plan): CallSetup {
    const { shared, origins } = this.state
    const outer = ambient?.outer
    if (outer && !outer.ended && outer.coversOrigin === undefined) {
      const origin = new OriginState(client.origin)
      plan = this.adjust(plan, BENEATH_EXECUTE)
      return { shared, events: silence, plan, origin, request, ambient, outerLayerRetries: true }
    }
    const origin = origins.use(client.origin, partitionOf(plan.settings, request))
    const outerLayerRetries = hasOuterLayer(client, plan.settings)
    if (outerLayerRetries) plan = this.adjust(plan, BENEATH_OTHER_LAYER)
    return { shared, events: this.events, plan, origin, request, ambient, outerLayerRetries }
  }

  private adjust({ settings }: Plan, overrides: Overrides): Plan {
    return this.compile(withOptions(settings, overrides))
  }

  private compile(settings: Settings): Plan {
    const features = settings.observeOnly ? [] : this.state.features
    return compilePlan(features, this.isAutomatic ? withAutomaticDefaults(settings) : settings)
  }
}

const warnedOf = new WeakSet<object>()

function partitionOf({ partition }: Settings, request: RequestInfo): string | undefined {
  if (!partition) return undefined
  const value: unknown = partition({ request })
  if (!(value instanceof Promise)) return (value ?? undefined) as string | undefined
  if (!warnedOf.has(partition)) {
    warn('FORBEAR_INVALID_OPTION', 'partition returned a promise, so calls are not partitioned; make it synchronous')
  }
  warnedOf.add(partition)
  return undefined
}

/** Whether an adapter of ours further out is already running this very request. */
function isCovered(client: ClientCall, ambient: Ambient | undefined): boolean {
  return ambient?.outer?.coversOrigin === client.origin && !ambient.outer.ended
}
