import type { PolicyOptions } from '@forbear/core'
import { invalidOption, readOptionsFile } from '@forbear/core/internal'

/** Reads policy options from a JSON file or a module. Whatever goes wrong, in `use` too, is reported with the path. */
export function withConfigFile(path: string, use: (options: PolicyOptions) => void): void {
  try {
    use(readOptionsFile(path))
  } catch (error) {
    throw invalidOption(
      `Cannot use FORBEAR_CONFIG file ${path}: ${error instanceof Error ? error.message : String(error)}`,
      error,
    )
  }
}
