import { builtin } from '../base/builtin.js'
import { printable } from '../base/printable.js'
import { type Emitter, eventTypes } from './emitter.js'
import type { PolicyEvent } from '../contracts/events.js'

/** Prints one line a decision when `NODE_DEBUG` names forbear. */
export function logIfDebugging(events: Emitter): void {
  const log = globalThis.process?.env?.NODE_DEBUG ? builtin('node:util')?.debuglog('forbear') : undefined
  if (!log?.enabled) return
  for (const type of eventTypes) events.on(type, (event) => log('%s', describeEvent(event)))
}

export function describeEvent(event: PolicyEvent): string {
  const { type, origin, callId, method, path, ...details }: Record<string, unknown> = { ...event }
  const subject = 'callId' in event ? [`#${String(callId)}`, method, `${String(origin)}${String(path)}`] : [origin]
  const facts = Object.entries(details)
    .filter(([, value]) => value !== undefined && (value !== false || !('callId' in event)))
    .map(([name, value]) => `${name}=${typeof value === 'number' ? Math.round(value * 10) / 10 : String(value)}`)
  return printable([...subject, type, ...facts].join(' '))
}
