import { parseArgs } from 'node:util'
import { printable } from '@forbear/core/internal'
import { configFrom } from './config.js'
import { HELP, HOW_TO_OBSERVE } from './help.js'
import { htmlOf } from './html/page.js'
import { readFolders } from './read-folders.js'
import { type Report, reportOf } from './report.js'
import { tableOf, type Terminal } from './table.js'
import { UserError } from './user-error.js'
import { counted } from './wording.js'

export interface Output {
  readonly stdout: Terminal & { write(text: string): unknown }
  readonly stderr: { write(text: string): unknown }
}

type Request = { help: true } | { help: false; folders: string[]; config: boolean; html: boolean }

/** Runs the command, and returns its exit code. Only the report itself goes to `stdout`. */
export function run(args: string[], { stdout, stderr }: Output): number {
  const note = (text: string): unknown => stderr.write(`${printable(text)}\n`)
  try {
    const request = parse(args)
    if (request.help) {
      stdout.write(HELP)
      return 0
    }
    const report = load(request.folders, note)
    if (request.config) stdout.write(`${JSON.stringify(configFrom(report, note), null, 2)}\n`)
    else stdout.write(request.html ? htmlOf(report) : tableOf(report, stdout))
    return 0
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    note(`forbear: ${error.message}`)
    stderr.write(`\n${error.advice}\n`)
    return 1
  }
}

const USAGE = 'Usage: forbear report <folder>... [--config | --html]\nRun `forbear --help` for more.'

function parse(args: string[]): Request {
  const flag = { type: 'boolean' } as const
  const options = { config: flag, html: flag, help: { ...flag, short: 'h' } }
  let parsed
  try {
    parsed = parseArgs({ args, options, allowPositionals: true })
  } catch (error) {
    throw new UserError((error as Error).message.split('. ')[0] as string, USAGE)
  }
  const { config = false, html = false, help } = parsed.values
  const [command, ...folders] = parsed.positionals
  if (help || args.length === 0) return { help: true }
  if (command !== 'report') throw new UserError(command ? `Unknown command '${command}'` : 'Name a command', USAGE)
  if (folders.length === 0 || folders.includes(''))
    throw new UserError('Name the folder that FORBEAR_OBSERVE was set to', USAGE)
  if (config && html) throw new UserError('Choose one of --config and --html', USAGE)
  return { help: false, folders, config, html }
}

function load(folders: string[], note: (text: string) => unknown): Report {
  const merged = readFolders(folders)
  const where = folders.join(', ')
  for (const { path, reason } of merged.skipped) note(`Skipped ${path}: ${reason}`)
  if (merged.processes === 0) throw new UserError(`There are no observations in ${where}`, HOW_TO_OBSERVE)
  const report = reportOf(merged)
  if (report.dependencies.length > 0) return report
  throw new UserError(
    `${counted(merged.processes, 'process', 'processes')} wrote to ${where}, but recorded no calls`,
    'Send the service some traffic, and try again in a minute or when it has exited.',
  )
}
