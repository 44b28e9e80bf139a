import { builtin } from '../base/builtin.js'
import { printable } from '../base/printable.js'
import type { PolicyEvent } from '../contracts/events.js'
import { type Emitter, eventTypes } from './emitter.js'

/** Prints one line a decision when `NODE_DEBUG` names forbear. */
export function logIfDebugging(events: Emitter): void {
  const log = debugLog()
  if (log) for (const type of eventTypes) events.on(type, (event) => log('%s', describeEvent(event)))
}

/** `replace`: a changed config file has taken the place of the last. Values are left out, since any may hold a secret. */
export function logChange(subject: 'policy' | 'extension', change: 'update' | 'replace', options: object): void {
  const names = Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : name))
  debugLog()?.('%s', `${subject} ${change} options=${names.join()}`)
}

export function describeEvent(event: PolicyEvent): string {
  const { type, origin, callId, method, path, would, ...rest }: Record<string, unknown> = { ...event }
  const subject = 'callId' in event ? [`#${String(callId)}`, method, `${String(origin)}${String(path)}`] : [origin]
  const wouldFields = Object.entries(would ?? {}).map(([name, value]): [string, unknown] => [`would.${name}`, value])
  const facts = [...Object.entries(rest), ...wouldFields]
    .filter(([, value]) => value !== undefined && (value !== false || !('callId' in event)))
    .map(([name, value]) => `${name}=${typeof value === 'number' ? Math.round(value * 10) / 10 : String(value)}`)
  return printable([...subject, type, ...facts].join(' '))
}

function debugLog(): ((format: string, line: string) => void) | undefined {
  const log = globalThis.process?.env?.NODE_DEBUG ? builtin('node:util')?.debuglog('forbear') : undefined
  return log?.enabled ? log : undefined
}
