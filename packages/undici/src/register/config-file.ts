import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import { isModuleNamespaceObject } from 'node:util/types'
import type { PolicyOptions } from '@forbear/core'
import { invalidOption, isObject } from '@forbear/core/internal'

/** Reads policy options from a JSON file or a module. Whatever goes wrong, in `use` too, is reported with the path. */
export function withConfigFile(given: string, use: (options: PolicyOptions) => void): void {
  const path = resolve(given)
  try {
    const bytes = readFileSync(path)
    use((/\.[cm]?[jt]s$/i.test(path) ? exportOf(path) : JSON.parse(decode(bytes))) as PolicyOptions)
  } catch (error) {
    throw invalidOption(
      `Cannot use FORBEAR_CONFIG file ${path}: ${error instanceof Error ? error.message : String(error)}`,
      error,
    )
  }
}

/** Loaded synchronously, so that no request can be made before the options apply. */
function exportOf(path: string): unknown {
  const loaded: unknown = createRequire(path)(path)
  const options =
    isObject(loaded) && (isModuleNamespaceObject(loaded) || '__esModule' in loaded)
      ? (loaded as { default?: unknown }).default
      : loaded
  if (options === undefined)
    throw new Error('the module has no default export; export the options with `export default`')
  if (options instanceof Promise) throw new Error('the module exports a promise; export the options themselves')
  return options
}

/** Windows tools save with a byte order mark, and PowerShell in UTF-16. The decoder drops the mark. */
function decode(bytes: Uint8Array): string {
  const encoding =
    bytes[0] === 0xff || bytes[1] === 0 ? 'utf-16le' : bytes[0] === 0xfe || bytes[0] === 0 ? 'utf-16be' : 'utf-8'
  return new TextDecoder(encoding, { fatal: true }).decode(bytes)
}
