import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** The path of the first of `names` on PATH. Without one it says that tests are skipped, or throws if none may be. */
export function findProgram(subject: string, ...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path))
  return found ?? reportMissing(subject, `${names[0]} is not on PATH`)
}

export function reportMissing(subject: string, missing: string): undefined {
  if (process.env.FORBEAR_REQUIRE_TOOLS === '1') throw new Error(`Cannot test ${subject}: ${missing}`)
  process.stderr.write(`SKIPPED ${subject}: ${missing}\n`)
  return undefined
}
