// Servers as Dialogue's simulation models them: no network, no variance, and trouble that depends on how busy they are.

import type { Request, Server } from '../model/client.js'
import type { World } from '../model/world.js'

/** How a node treats a request. `inFlight` counts that request too. */
export interface Behaviour {
  /** Asked when the request arrives. */
  latencyMs(inFlight: number): number
  /** Asked when the answer is due. */
  status(inFlight: number): number
}

/** One server of several: how it treats the requests that arrive at a given time. */
export type Node = (nowMs: number) => Behaviour

type ByLoad = number | ((inFlight: number) => number)

export function answers(status: ByLoad, latencyMs: ByLoad): Node {
  const behaviour = { status: asFunction(status), latencyMs: asFunction(latencyMs) }
  return () => behaviour
}

/** A latency that doubles as the node fills, and is five times the best once it is over `capacity`. */
export function slowing(bestMs: number, capacity: number): ByLoad {
  return (inFlight) => bestMs * (inFlight > capacity ? 5 : 1 + inFlight / capacity)
}

/** A status that is 200 until the node is over `capacity`. */
export function failingAbove(capacity: number, status: number): ByLoad {
  return (inFlight) => (inFlight > capacity ? status : 200)
}

/** `usual`, but for a spell as `faulty`. */
export function withFault(usual: Node, faulty: Node, fromSeconds: number, toSeconds: number): Node {
  return (now) => (now >= fromSeconds * 1000 && now < toSeconds * 1000 ? faulty : usual)(now)
}

/** The nodes, each at an origin of its own. */
export class Cluster {
  readonly origins: readonly string[]
  /** How many answers the nodes have given, whether or not a client was still waiting. */
  responses = 0
  private readonly servers: Map<string, Server>

  constructor(
    private readonly world: World,
    nodes: readonly Node[],
  ) {
    this.servers = new Map(nodes.map((node, index) => [`https://node${index + 1}.example`, this.serverOf(node)]))
    this.origins = [...this.servers.keys()]
  }

  readonly serve: Server = (request: Request) => (this.servers.get(request.origin) as Server)(request)

  private serverOf(node: Node): Server {
    let inFlight = 0
    return (request) => {
      const behaviour = node(this.world.now())
      this.world.after(behaviour.latencyMs(++inFlight), () => {
        this.responses++
        request.respond(behaviour.status(inFlight--), 0)
      })
    }
  }
}

function asFunction(value: ByLoad): (inFlight: number) => number {
  return typeof value === 'number' ? () => value : value
}
