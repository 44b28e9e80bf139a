// Taken as this module loads, so that they still work after a test has faked the timers.

const { performance } = globalThis

export const setImmediate: typeof globalThis.setImmediate = globalThis.setImmediate
export const setTimeout: typeof globalThis.setTimeout = globalThis.setTimeout
export const clearTimeout: typeof globalThis.clearTimeout = globalThis.clearTimeout
export const now = (): number => performance.now()
