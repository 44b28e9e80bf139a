import { builtin } from '../base/builtin.js'

/** An agent speaks one protocol. Any but Node's plain one may be a proxy or a filter, which no attempt is to go round. */
export function isPlainAgent(agent: object): boolean {
  if (agent.constructor !== builtin('node:http')?.Agent || Object.hasOwn(agent, 'createConnection')) return false
  const { proxyEnv, lookup, localAddress } = (agent as { options?: Record<string, unknown> }).options ?? {}
  return !(proxyEnv ?? lookup ?? localAddress)
}
