import { type Role, roleOf } from '../adapter-kit/ownership.js'
import type { CallSetup } from '../call/call-facts.js'
import { Call } from '../call/call.js'
import { compilePlan, type Plan } from '../call/plan.js'
import { warnOfHiddenRoutes } from '../config/hidden-routes.js'
import { addLayer, addUpdate, type Layer, routesOf } from '../config/layers.js'
import { recordUpdate } from '../config/limit-updates.js'
import { defaults, type Settings, withAutomaticDefaults, withNarrowerOptions, withOptions } from '../config/settings.js'
import type { Overrides, RequestInfo } from '../config/types.js'
import { validateOverrides } from '../config/validate.js'
import { type Ambient, currentAmbient } from '../context/ambient.js'
import type { CallHandle, CallStarter, ClientCall } from '../contracts/client.js'
import { Emitter } from './emitter.js'
import { OriginState } from './origin-state.js'
import { hasOuterLayer } from './outer-layer.js'
import { partitionOf } from './partition.js'
import type { PolicyState } from './policy-state.js'
import { RequestView } from './request-view.js'
import { RouteTable } from './route-table.js'

/** Beneath another retry loop, nothing of ours may add an attempt or cut one short of its own accord. */
const BENEATH_OTHER_LAYER: Overrides = { hedge: false, adaptiveTimeout: false }
/** Inside an attempt of our own, which has already passed the gates. */
const INSIDE_ATTEMPT: Overrides = {
  ...BENEATH_OTHER_LAYER,
  quota: false,
  breaker: false,
  rateLimit: false,
  concurrency: false,
  failover: false,
  chaos: false,
}

/** The plans that those two give, by the plan beneath. Under an SDK every call needs one. */
const plansBeneathOtherLayer = new WeakMap<Plan, Plan>()
const plansInsideAttempt = new WeakMap<Plan, Plan>()

const silence = new Emitter()

/** A policy or an extension: its own options, laid over its parent's, on state that they all share. It begins their calls. */
export class PolicyConfig implements CallStarter {
  /** What it was made with, and then its updates. */
  private layers: readonly Layer[]
  private compiled: RouteTable
  private compiledAt: number

  constructor(
    readonly state: PolicyState,
    readonly events: Emitter,
    options: Layer,
    readonly parent?: PolicyConfig | undefined,
    /** Its calls were found by `forbear/auto`, rather than put under a policy by the user. */
    private readonly isAutomatic: boolean = false,
  ) {
    this.layers = addLayer([], options)
    this.compiled = this.compileTable()
    this.compiledAt = state.revision
  }

  extend(options: Layer): PolicyConfig {
    return new PolicyConfig(this.state, new Emitter(this.events), options, this)
  }

  automatic(): CallStarter {
    return new PolicyConfig(this.state, this.events, {}, this, true)
  }

  update(options: Layer): void {
    const [first = {}, ...updates] = this.layers
    const { routes } = this.table
    this.setLayers([first, ...addUpdate(updates, options)])
    warnOfHiddenRoutes(routes, options.routes)
  }

  /** Puts `options` in the place of those that it was made with. Its updates stay on top. */
  replace(options: Layer): void {
    this.setLayers([...addLayer([], options), ...this.layers.slice(1)])
  }

  begin(client: ClientCall, overrides: unknown): CallHandle | undefined {
    const ambient = currentAmbient()
    const role = roleOf(client, overrides, ambient)
    if (role === 'passes') return undefined
    const request = new RequestView(client)
    try {
      return new Call(client, this.setUp(client, role, request, ambient, this.planFor(request, ambient, overrides)))
    } catch (error) {
      const plan = this.compile({ ...this.table.settings, partition: false })
      return new Call(client, this.setUp(client, 'owns', request, undefined, plan), { error })
    }
  }

  observes(describe: () => ClientCall, overrides: unknown): boolean {
    const layers = [...(currentAmbient()?.overrides ?? []), overrides] as (Overrides | false | undefined)[]
    const said = layers.map((layer) => (layer ? layer.observeOnly : undefined)).findLast((value) => value !== undefined)
    const { table } = this
    const byDefault = table.settings.observeOnly
    if (said !== undefined || table.routes.every(({ observeOnly = byDefault }) => observeOnly === byDefault))
      return said ?? byDefault
    try {
      return table.planFor(new RequestView(describe())).settings.observeOnly
    } catch {
      // The call fails with that error when it begins.
      return byDefault
    }
  }

  /** A parent does not know its extensions, which may be made for each request. So each looks for updates by itself. */
  private get table(): RouteTable {
    if (this.compiledAt !== this.state.revision) this.recompile()
    return this.compiled
  }

  private recompile(): void {
    const before = this.compiled
    this.compiled = this.compileTable()
    this.compiledAt = this.state.revision
    recordUpdate(before.ownLimits(), this.compiled.ownLimits())
  }

  private setLayers(layers: readonly Layer[]): void {
    this.layers = layers
    this.state.revision++
    this.recompile()
    if (!this.parent) this.state.adopt(this.table.settings)
  }

  private compileTable(): RouteTable {
    const inherited = this.parent?.table
    const beneath = inherited?.settings ?? defaults
    const settings = this.layers.reduce((lower, layer) => withOptions(lower, layer), beneath)
    return new RouteTable(settings, beneath, [...routesOf(this.layers), ...(inherited?.routes ?? [])], (each) =>
      this.compile(each),
    )
  }

  /** Precedence, lowest first: policy and extension, route, ambient, call. */
  private planFor(request: RequestInfo, ambient: Ambient | undefined, overrides: unknown): Plan {
    const plan = this.table.planFor(request)
    if (!ambient?.overrides && overrides === undefined) return plan
    validateOverrides(overrides)
    let { settings } = plan
    for (const layer of [...(ambient?.overrides ?? []), overrides as Overrides | undefined]) {
      if (layer) settings = withNarrowerOptions(settings, layer)
    }
    return this.compile(settings)
  }

  private setUp(
    client: ClientCall,
    role: Role,
    request: RequestInfo,
    ambient: Ambient | undefined,
    plan: Plan,
  ): CallSetup {
    const { shared, origins } = this.state
    const partition = partitionOf(plan.settings, request)
    if (role === 'inside') {
      const origin = new OriginState(client.origin, partition)
      plan = this.adjust(plan, INSIDE_ATTEMPT, plansInsideAttempt)
      return { shared, events: silence, plan, origin, request, ambient, outerLayerRetries: true }
    }
    const origin = origins.use(client.origin, partition)
    const outerLayerRetries = hasOuterLayer(client, plan.settings)
    if (outerLayerRetries) plan = this.adjust(plan, BENEATH_OTHER_LAYER, plansBeneathOtherLayer)
    return { shared, events: this.events, plan, origin, request, ambient, outerLayerRetries }
  }

  private adjust(plan: Plan, overrides: Overrides, known: WeakMap<Plan, Plan>): Plan {
    if (!known.has(plan)) known.set(plan, this.compile(withOptions(plan.settings, overrides)))
    return known.get(plan) as Plan
  }

  private compile(settings: Settings): Plan {
    const features = settings.observeOnly ? [] : this.state.features
    return compilePlan(features, this.isAutomatic ? withAutomaticDefaults(settings) : settings)
  }
}
