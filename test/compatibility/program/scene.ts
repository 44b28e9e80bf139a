import assert from 'node:assert/strict'
import type { TestContext } from 'node:test'
import { createPolicy, type PolicyOptions } from 'forbear'
import {
  createVirtualClock,
  type FaultyServerOptions,
  recordEvents,
  type Script,
  startFaultyServer,
} from 'forbear/testing'

/** A policy on a virtual clock. `finish` runs the clock until a call is over, and gives its result or its error. */
export function inVirtualTime(options: PolicyOptions = {}) {
  const clock = createVirtualClock()
  const policy = createPolicy({ clock, ...options })
  async function finish(call: Promise<unknown>): Promise<unknown> {
    const settled = call.catch((error: unknown) => error)
    await clock.runAll()
    return settled
  }
  return { clock, policy, finish, events: recordEvents(policy) }
}

/** An operation that fails as an HTTP client would. */
export const failWith =
  (status: number, headers: Record<string, string> = {}) =>
  () =>
    Promise.reject(Object.assign(new Error(`Status ${status}`), { status, headers, body: 'busy' }))

export const hang = () => new Promise<never>(() => {})

export async function serve(context: TestContext, script: Script, options?: FaultyServerOptions) {
  const server = await startFaultyServer(script, options)
  context.after(() => server.close())
  return server
}

/** A later release may add fields, so only those named are compared. The compiler checks their names and types. */
export function assertHas<Actual extends object>(actual: Actual | undefined, expected: NoInfer<Partial<Actual>>): void {
  assert.ok(actual)
  for (const name of Object.keys(expected)) assert.ok(name in actual, `${name} is missing`)
  const named = Object.fromEntries(Object.keys(expected).map((name) => [name, actual[name as keyof Actual]]))
  assert.deepEqual(named, expected)
}
