import { printable } from './printable.js'

/** Tells the user of something that works, but not as they meant. Node prints it as a process warning. */
export function warn(code: `FORBEAR_${string}`, message: string): void {
  NODE: if (typeof globalThis.process?.emitWarning === 'function')
    return process.emitWarning(printable(message), { code })
  console.warn(`[${code}] ${printable(message)}`)
}
