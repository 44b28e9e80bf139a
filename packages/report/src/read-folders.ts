import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { ObservationsFile } from '@forbear/core/internal'
import { HOW_TO_OBSERVE } from './help.js'
import { Merged } from './merged.js'
import { parseFile } from './parse-file.js'
import { UserError } from './user-error.js'

/** What a process is still writing, or was when it was killed. Its last whole file is beside it. */
const DRAFT = /^forbear-.*\.tmp$/
/** The name that a process gives its file, and no other process does. */
const UNIQUE_NAME = /^forbear-\d+-[\da-f-]{13}\.json$/
/** More than any process can write. */
const MAX_FILE_BYTES = 256 << 20

/** Merges process by process, so memory grows with the dependencies and not with the processes. */
export function readFolders(folders: readonly string[]): Merged {
  const merged = new Merged()
  for (const paths of filesByProcess(folders)) {
    let latest: ObservationsFile | undefined
    for (const path of paths) {
      const file = read(path)
      if (typeof file === 'string') merged.skipped.push({ path, reason: file })
      else if (!latest || Date.parse(file.writtenAt) > Date.parse(latest.writtenAt)) latest = file
    }
    if (latest) merged.add(latest)
  }
  return merged
}

/** A file holds all since its process started, so copies that were taken at different times must not be added up. */
function filesByProcess(folders: readonly string[]): Iterable<string[]> {
  const files = new Map<string, string[]>()
  const seen = new Set<string>()
  for (const folder of folders) {
    const { realPath, names } = open(folder)
    if (seen.has(realPath)) continue
    seen.add(realPath)
    for (const name of names.filter((each) => !DRAFT.test(each)).sort()) {
      const path = join(folder, name)
      const process = UNIQUE_NAME.test(name) ? name : path
      files.set(process, [...(files.get(process) ?? []), path])
    }
  }
  return files.values()
}

function open(folder: string): { realPath: string; names: string[] } {
  try {
    return { realPath: realpathSync(folder), names: readdirSync(folder) }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    if (code === 'ENOENT') throw new UserError(`The folder ${folder} does not exist`, HOW_TO_OBSERVE)
    if (code === 'ENOTDIR') throw new UserError(`${folder} is not a folder`, 'Name the folder that holds the files.')
    throw new UserError(`The folder ${folder} cannot be read (${code})`, 'Check that you may read it.')
  }
}

function read(path: string): ObservationsFile | string {
  let text: string
  try {
    const stats = statSync(path)
    if (stats.isDirectory()) return 'it is a folder; name it too to include it'
    // Reading a pipe would never end.
    if (!stats.isFile() || stats.size > MAX_FILE_BYTES) return 'it was not written by forbear'
    text = readFileSync(path, 'utf8')
  } catch (error) {
    return `it cannot be read (${(error as NodeJS.ErrnoException).code})`
  }
  return parseFile(text)
}
