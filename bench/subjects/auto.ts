import type { Variant } from './subject.js'

/** The same calls as `bare` makes, in a process that has loaded `forbear/auto`. */
export function underAuto(bare: Variant): Variant {
  return async () => {
    const send = await bare()
    await import('@forbear/auto')
    return send
  }
}
