import { createPolicy, type PolicyOptions } from '@forbear/core'
import { type Call, type Scope, scopeOf } from '@forbear/core/internal'
import { messageOf, UserError } from '../user-error.js'
import { type Server, SimulatedExchange, type Target } from './client.js'
import { MemoryStore } from './memory-store.js'
import type { World } from './world.js'

/** Processes that all run the same options, each with a real policy and so with its own quota and other state. */
export class Fleet {
  private readonly scopes: Scope[]

  constructor(
    private readonly world: World,
    options: PolicyOptions,
    processes: number,
    private readonly target: Target,
  ) {
    const { quota } = options
    const simulated: PolicyOptions = {
      ...options,
      quota: typeof quota === 'object' && quota.store ? { ...quota, store: new MemoryStore() } : quota,
      clock: world,
      random: undefined,
    }
    this.scopes = Array.from({ length: processes }, () => scopeOf(createPolicy(simulated)))
  }

  /** Makes one call, from a process picked at random. */
  call(server: Server, onEnd: (call: Call) => void): void {
    const { world, scopes } = this
    const exchange = new SimulatedExchange(world, this.target, server, (call, error) => {
      // Counting these as failed calls would pass a mistake in the policy off as a result.
      if (call.stopReason === 'hook-error') world.after(0, () => rejectPolicy(error))
      onEnd(call)
    })
    const scope = scopes[Math.floor(world.random() * scopes.length)] as Scope
    exchange.call = scope.begin(exchange, undefined) as Call
    exchange.call.start()
  }
}

export function succeeded(call: Call): boolean {
  return call.stopReason === 'success'
}

function rejectPolicy(error: unknown): never {
  throw new UserError(`A function in the policy threw, or waited for something real: ${messageOf(error)}`)
}
