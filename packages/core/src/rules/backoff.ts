export interface BackoffRules {
  readonly jitter: 'full' | 'equal' | 'decorrelated' | 'none'
  readonly baseMs: number
  readonly throttleBaseMs: number
  readonly capMs: number
}

/** Far past any cap, yet small enough that the ceiling stays finite. */
const MAX_DOUBLINGS = 40

/** The wait before retry number `retry`, counted from 0. `previousMs` is the wait before the last one. */
export function backoffDelay(
  { jitter, baseMs, throttleBaseMs, capMs }: BackoffRules,
  throttled: boolean,
  retry: number,
  previousMs: number,
  random: () => number,
): number {
  const base = throttled ? throttleBaseMs : baseMs
  const ceiling = Math.min(capMs, doubled(base, retry))
  switch (jitter) {
    case 'full':
      return random() * ceiling
    case 'equal':
      return ((1 + random()) * ceiling) / 2
    case 'decorrelated':
      return Math.min(capMs, base + random() * (3 * Math.max(previousMs, base) - base))
    case 'none':
      return ceiling
  }
}

/**
 * The wait when the server gave a hint, which is a minimum. Everyone who was refused got the same hint, so some jitter
 * goes on top, shrunk to fit `leftMs`.
 */
export function hintedDelay(
  { throttleBaseMs, capMs }: BackoffRules,
  hintMs: number,
  retry: number,
  leftMs: number,
  random: () => number,
): number {
  const spread = Math.max(Math.min(capMs, doubled(Math.min(hintMs, throttleBaseMs), retry)), 0.2 * hintMs)
  return hintMs + random() * Math.min(spread, leftMs - hintMs)
}

function doubled(ms: number, times: number): number {
  return ms * 2 ** Math.min(times, MAX_DOUBLINGS)
}
