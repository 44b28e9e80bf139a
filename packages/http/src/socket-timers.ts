// A listener for `socket` may start the caller's time limit, as node-fetch 2's does. It keeps one handle, so when it is
// called again for a retry it loses the first timer, which then aborts the request in the middle of a good response.

interface Started {
  readonly timer: NodeJS.Timeout
  readonly callback: unknown
  readonly delayMs: unknown
}

/** Stops the timers that are left over because `socket` was emitted more than once. */
export class SocketTimers {
  private readonly started: Started[] = []
  /** They run on until the caller has its answer, so that its limit still counts from the first attempt. */
  private readonly replaced: Started[] = []
  private answered = false

  watch(emit: () => void): void {
    const started = timersStartedBy(emit)
    for (const latest of started) {
      const earlier = this.started.filter((other) => isSameLimit(other, latest))
      if (!this.answered) this.replaced.push(...earlier)
      // This is a resume, and the `response` that would stop the timer has been emitted already.
      else if (earlier.length > 0) clearTimeout(latest.timer)
    }
    this.started.push(...started)
  }

  onAnswered(): void {
    this.answered = true
    for (const { timer } of this.replaced) clearTimeout(timer)
  }
}

/** Whether the same line of code started both. */
function isSameLimit(one: Started, other: Started): boolean {
  return one.delayMs === other.delayMs && String(one.callback) === String(other.callback)
}

function timersStartedBy(step: () => void): Started[] {
  const started: Started[] = []
  const original = globalThis.setTimeout
  // A module that is first loaded during the step may keep the spy for good.
  let watching = true
  const spy = new Proxy(original, {
    apply(target, self, values: unknown[]) {
      const timer = Reflect.apply(target, self, values) as NodeJS.Timeout
      if (watching) started.push({ timer, callback: values[0], delayMs: values[1] })
      return timer
    },
  })
  Reflect.set(globalThis, 'setTimeout', spy)
  try {
    step()
  } finally {
    watching = false
    if (globalThis.setTimeout === spy) Reflect.set(globalThis, 'setTimeout', original)
  }
  return started
}
