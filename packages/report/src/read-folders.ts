import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { ObservationsFile } from '@forbear/core/internal'
import { HOW_TO_OBSERVE } from './help.js'
import { Merged } from './merged.js'
import { parseFile } from './parse-file.js'
import { UserError } from './user-error.js'

/** What a process is still writing, or was when it was killed. Its last whole file is beside it. */
const DRAFT = /^forbear-.*\.tmp$/
/** More than any process can write. */
const MAX_FILE_BYTES = 256 << 20

/** Merges file by file, so memory grows with the dependencies and not with the processes. */
export function readFolders(folders: readonly string[]): Merged {
  const merged = new Merged()
  const seen = new Set<string>()
  for (const folder of folders) {
    const { realPath, names } = open(folder)
    if (seen.has(realPath)) continue
    seen.add(realPath)
    for (const name of names.filter((each) => !DRAFT.test(each)).sort()) {
      const path = join(folder, name)
      const file = read(path)
      if (typeof file === 'string') merged.skipped.push({ path, reason: file })
      else merged.add(file)
    }
  }
  return merged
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
