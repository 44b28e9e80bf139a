import type { AllEvents, EventSink, PolicyEvent, PolicyEvents } from '../contracts/events.js'

type Listener = (event: PolicyEvent) => unknown

const CONTROL_EVENTS: readonly (keyof PolicyEvents)[] = [
  'quota:shortage',
  'quota:store',
  'pacer:pause',
  'breaker:change',
  'timeout:change',
  'concurrency:change',
  'auth:refresh',
]

const ignore = (): void => {}

/** Delivers events to a policy's listeners, then to those of the policies that it extends. */
export class Emitter implements EventSink {
  // Lists are replaced, never edited, so a listener may unsubscribe while an event is going round.
  private readonly listeners = new Map<string, readonly Listener[]>()

  constructor(private readonly parent?: Emitter) {}

  on(type: keyof AllEvents, listener: Listener): () => void {
    // An extension shares its controls with the policy, and so hears all their events.
    if (this.parent && CONTROL_EVENTS.includes(type as keyof PolicyEvents)) return this.parent.on(type, listener)
    const entry: Listener = (event) => listener(event)
    this.listeners.set(type, [...(this.listeners.get(type) ?? []), entry])
    return () => {
      const rest = this.listeners.get(type)?.filter((other) => other !== entry) ?? []
      if (rest.length > 0) this.listeners.set(type, rest)
      else this.listeners.delete(type)
    }
  }

  hasListener(type: keyof AllEvents): boolean {
    return (this.listeners.size > 0 && this.listeners.has(type)) || (this.parent?.hasListener(type) ?? false)
  }

  emit(event: PolicyEvent): void {
    for (const listener of this.listeners.get(event.type) ?? []) {
      // Telemetry must never change the call that it watches.
      try {
        const result = listener(event)
        if (result instanceof Promise) result.catch(ignore)
      } catch {}
    }
    this.parent?.emit(event)
  }
}

/** Every event type. */
export const eventTypes: readonly (keyof PolicyEvents)[] = [
  'attempt:wait',
  'attempt:start',
  'attempt:end',
  'retry',
  'call:end',
  'hedge',
  'resume',
  ...CONTROL_EVENTS,
]
