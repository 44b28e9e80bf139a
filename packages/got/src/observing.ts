// Under `observeOnly` got keeps its loop, its hooks and its options. Each request that it makes is observed as a call.

import { ClientRequest } from 'node:http'
import { type CallStarter, isObject, observeRequest, sizeOf, startObserving } from '@forbear/core/internal'
import { GotCall } from './call.js'
import type { Options } from './protocol.js'
import { streamsBody } from './request-body.js'

interface Announcer {
  on(event: 'request', listener: (request: ClientRequest) => void): unknown
  on(event: 'redirect', listener: (next: Options) => void): unknown
}

/** The policy that observes each call. Attached twice, the last one wins. */
const observers = new WeakMap<Options, CallStarter>()

/** This has to be known before got's loop is taken over, which is long before the call begins. */
export function isObserved(policy: CallStarter, options: Options): boolean {
  return policy.observes(() => new GotCall(options, undefined), options.context.forbear)
}

/** A policy that was attached later is going to run this call. */
export function leaveUnobserved(options: Options): void {
  observers.delete(options)
}

/** Runs the rest of got's handlers, and returns their promise or stream itself. */
export function observe(policy: CallStarter, first: Options, next: (options: Options) => unknown): unknown {
  observers.set(first, policy)
  const result = next(first)
  const observer = observers.get(first)
  observers.delete(first)
  if (!observer || !isObject(result) || typeof result.on !== 'function') return result
  const announcer = result as unknown as Announcer
  let options = first
  announcer.on('redirect', (redirected) => (options = redirected))
  announcer.on('request', (request) => observeOne(observer, options, request))
  return result
}

function observeOne(policy: CallStarter, options: Options, request: ClientRequest): void {
  const client = new GotCall(options, undefined)
  const call = policy.begin(client, options.context.forbear)
  // A redirect may lead to a route that is not observed. It is too late to take the call over.
  const report = call?.observeOnly ? startObserving(call, client)?.report : undefined
  if (!report) return
  report.uploaded(sizeOf(options.body) ?? 0)
  observeRequest(report, request, streamsBody(options, request))
  // An HTTP/2 request hides its connection.
  if (!(request instanceof ClientRequest)) report.connected()
}
