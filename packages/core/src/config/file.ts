import { isObject } from '../base/errors.js'
import { warn } from '../base/warn.js'
import type { PolicyOptions } from './types.js'

/** The options, not yet validated, in a JSON file or a module's default export. `path` is absolute. Node only. */
export function readOptionsFile(path: string): PolicyOptions {
  const bytes = process.getBuiltinModule('node:fs').readFileSync(path)
  return isModulePath(path) ? (exportOf(path) as PolicyOptions) : parseOptions(bytes)
}

export function isModulePath(path: string): boolean {
  return /\.[cm]?[jt]s$/i.test(path)
}

/** The same for the content of a JSON file. */
export function parseOptions(bytes: Uint8Array): PolicyOptions {
  return parseJson(decode(bytes)) as PolicyOptions
}

/** Loaded synchronously, so that no request can be made before the options apply. */
function exportOf(path: string): unknown {
  const { isModuleNamespaceObject } = process.getBuiltinModule('node:util').types
  const loaded: unknown = load(path)
  const options =
    isObject(loaded) && (isModuleNamespaceObject(loaded) || '__esModule' in loaded)
      ? (loaded as { default?: unknown }).default
      : loaded
  if (options === undefined)
    throw new Error('the module has no default export; export the options with `export default`')
  if (options instanceof Promise) throw new Error('the module exports a promise; export the options themselves')
  if (options === loaded && isBlank(options)) {
    warn('FORBEAR_EMPTY_CONFIG', `${path} exports no options, so the defaults apply. Assign them to module.exports.`)
  }
  return options
}

/** What a CommonJS module exports if it assigns nothing. */
function isBlank(value: unknown): boolean {
  return isObject(value) && Object.getPrototypeOf(value) === Object.prototype && Object.keys(value).length === 0
}

function load(path: string): unknown {
  try {
    return process.getBuiltinModule('node:module').createRequire(path)(path)
  } catch (error) {
    // Node's own advice, to use `import()`, is not the user's to follow.
    if (!isObject(error) || error.code !== 'ERR_REQUIRE_ASYNC_MODULE') throw error
    throw new Error('the module is loaded synchronously; remove its top-level await', { cause: error })
  }
}

function parseJson(text: string): unknown {
  if (text.trim() === '') throw new Error('the file is empty; write {} for the defaults')
  let fault: string
  try {
    return JSON.parse(text)
  } catch (error) {
    fault = describeJsonFault((error as Error).message, text)
  }
  // With no `cause`, which Node would print, and with it the lines that it quotes.
  throw new Error(
    `it is not JSON: ${fault}; for comments, trailing commas or functions, use a .mjs file with \`export default\``,
  )
}

/** Node 20 gives only an offset, and any Node may quote the file, secrets included. Both become a line number. */
function describeJsonFault(message: string, text: string): string {
  const lineAt = (offset: number): string => `(line ${text.slice(0, offset).split(/\r\n?|\n/).length})`
  const quoting = /^(?:Unexpected token '(.)', )?(\.{3})?"(.*)"(?:\.{3})? is not valid JSON$/s.exec(message)
  if (quoting) {
    const [, token = '', isCut, quoted = ''] = quoting
    // A quotation that is cut at the front starts ten characters ahead of the fault.
    const offset = text.indexOf(quoted) + (isCut ? 10 : quoted.indexOf(token))
    return `Unexpected ${token ? `token '${token}'` : 'text'} ${lineAt(offset)}`
  }
  const offset = /at position (\d+)$/.exec(message)?.[1]
  return offset ? `${message} ${lineAt(Number(offset))}` : message
}

/** Windows tools save with a byte order mark, and PowerShell in UTF-16. The decoder drops the mark. */
function decode(bytes: Uint8Array): string {
  const encoding =
    bytes[0] === 0xff || bytes[1] === 0 ? 'utf-16le' : bytes[0] === 0xfe || bytes[0] === 0 ? 'utf-16be' : 'utf-8'
  return new TextDecoder(encoding, { fatal: true }).decode(bytes)
}
