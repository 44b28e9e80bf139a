import { createPolicy, type PolicyOptions } from '@forbear/core'
import { type CallHandle, type CallStarter, callStarterOf } from '@forbear/core/internal'
import { messageOf, UserError } from '../user-error.js'
import { type Ending, type Server, SimulatedCall, type Target } from './client.js'
import { MemoryStore } from './memory-store.js'
import type { World } from './world.js'

/** Processes that all run the same options, each with a real policy and so with its own quota and other state. */
export class Fleet {
  private readonly policies: CallStarter[]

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
      // No simulated server asks for a credential, and getting one would call a real issuer.
      routes: options.routes?.map((route) => ({ ...route, auth: undefined })),
      clock: world,
      random: undefined,
    }
    this.policies = Array.from({ length: processes }, () => callStarterOf(createPolicy(simulated)))
  }

  /** Makes one call, from a process picked at random. */
  call(server: Server, onEnd: (ending: Ending) => void): void {
    const { world, policies } = this
    const client = new SimulatedCall(world, this.target, server, (ending) => {
      // Counting these as failed calls would pass a mistake in the policy off as a result.
      if (ending.stopReason === 'hook-error') world.after(0, () => rejectPolicy(ending.error))
      onEnd(ending)
    })
    const policy = policies[Math.floor(world.random() * policies.length)] as CallStarter
    client.call = policy.begin(client, undefined) as CallHandle
    client.call.start()
  }
}

export function succeeded(ending: Ending): boolean {
  return ending.stopReason === 'success'
}

function rejectPolicy(error: unknown): never {
  throw new UserError(`A function in the policy threw, or waited for something real: ${messageOf(error)}`)
}
