// Catches each request on its way to its agent.
//
// Replacing `http.request` would miss a reference taken earlier, and replacing `Agent.prototype.addRequest` would miss
// the agents that have their own. But every request's constructor sets `this.agent`, and ends by calling that agent.

import type { RequestOptions } from 'node:http'
import { type CallStarter, processWide } from '@forbear/core/internal'
import { HttpCall } from './call.js'
import { native, type NativeAgent, type NativeRequest } from './native.js'

interface Interception {
  readonly starter: CallStarter
  readonly covers: (() => boolean) | undefined
}

/** In order of rank: the latest first, and a fallback last. Copies of this package share it, so that a request is caught once. */
const interceptions = processWide<Interception[]>('http-interceptions', () => [])

/** `interceptHttp` for a `CallStarter`. `covers`, asked as each request is made, narrows it to some of them. */
export function interceptHttpWith(starter: CallStarter, covers?: () => boolean): () => void {
  return insert({ starter, covers }, 0)
}

/** For `forbear/auto`, which any `interceptHttp` outranks, whichever came first. */
export function interceptHttpAsFallback(starter: CallStarter): () => void {
  return insert({ starter, covers: undefined }, interceptions.length)
}

function insert(interception: Interception, rank: number): () => void {
  if (interceptions.length === 0) Object.defineProperty(native, 'agent', { set: setAgent, configurable: true })
  interceptions.splice(rank, 0, interception)
  return () => {
    const index = interceptions.indexOf(interception)
    if (index === -1) return
    interceptions.splice(index, 1)
    if (interceptions.length === 0) Reflect.deleteProperty(native, 'agent')
  }
}

/** A request with no agent brings its own socket, which could not be opened a second time. */
function setAgent(this: NativeRequest, agent: NativeAgent | null | undefined): void {
  const interception = agent && interceptions.find(({ covers }) => !covers || covers())
  const value = interception ? new Proxy(agent, new Detour(interception.starter)) : agent
  Object.defineProperty(this, 'agent', { value, writable: true, enumerable: true, configurable: true })
}

/** What the constructor has in place of the agent, until it hands the request over. */
class Detour implements ProxyHandler<NativeAgent> {
  constructor(private readonly starter: CallStarter) {}

  get(agent: NativeAgent, key: string | symbol): unknown {
    if (key !== 'addRequest') return Reflect.get(agent, key)
    return (request: NativeRequest, options: RequestOptions): void => {
      request.agent = agent
      HttpCall.take(this.starter, request, options)
    }
  }
}
