import { warn } from '../base/warn.js'

/** The user's `random`, or `spare` whenever it fails. It runs inside timers, and a wait of `NaN` would stop them all. */
export function checkedRandom(random: () => number, spare: () => number): () => number {
  let warned = false
  return () => {
    try {
      const value = random()
      if (typeof value === 'number' && value >= 0 && value <= 1) return value
    } catch {
      // Warned of below.
    }
    if (!warned) warn('FORBEAR_INVALID_OPTION', 'random must return a number from 0 to 1, so forbear used its own')
    warned = true
    return spare()
  }
}
