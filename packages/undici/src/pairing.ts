// Node's built-in `fetch` is a copy of undici, and not every npm undici can serve it.

import { invalidOption, isObject, type WRAPPED } from '@forbear/core/internal'

/** Where undici keeps the global dispatcher: for handlers of the legacy dialect, and of the current one. */
export const GLOBAL_SLOTS: readonly symbol[] = [1, 2].map((version) => Symbol.for(`undici.globalDispatcher.${version}`))

export const globals = globalThis as Record<symbol, (object & { [WRAPPED]?: object }) | undefined>

const builtIn = `Node ${process.versions.node}, whose fetch is undici ${process.versions.undici}`

/** undici only says that some handler method is invalid. */
export function explainMismatch(error: unknown): unknown {
  if (!isObject(error) || error.code !== 'UND_ERR_INVALID_ARG' || !/invalid on\w+ method/.test(String(error.message)))
    return error
  const advice = "Use an undici of the same major version, that package's own fetch, or setGlobalDispatcher"
  return invalidOption(
    `This dispatcher comes from an undici version that cannot serve its caller (${builtIn}). ${advice}`,
    error,
  )
}

/** undici 6 sets only the legacy slot, which the `fetch` of undici 8 never reads. No request would tell us, so look. */
export function warnIfFetchIsBypassed(): void {
  if (Number.parseInt(process.versions.undici ?? '') < 8) return
  const before = GLOBAL_SLOTS.map((slot) => globals[slot])
  queueMicrotask(() => {
    const [legacyChanged, currentChanged] = GLOBAL_SLOTS.map((slot, index) => globals[slot] !== before[index])
    const [legacy, current] = GLOBAL_SLOTS.map((slot) => globals[slot])
    // A first `fetch` in this very tick fills the empty current slot, and overwrites the legacy one with a bridge.
    const overwritten = before[0] !== undefined && before[1] === undefined && legacy !== current
    if (!legacyChanged || (currentChanged && !overwritten)) return
    const message = `The global dispatcher of undici 6 does not reach the built-in fetch (${builtIn}), so forbear does not cover it`
    process.emitWarning(`${message}. Use undici 7 or later, or node --import forbear/register.`, {
      code: 'FORBEAR_BYPASSED',
    })
  })
}
