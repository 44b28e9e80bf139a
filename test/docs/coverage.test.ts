// Holds the manual against the snapshot of the public API, so that nothing is added to one and not to the other.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'

const root = join(import.meta.dirname, '../..')
const read = (path: string) => readFileSync(join(root, path), 'utf8')
const filesIn = (folder: string, ending: string) =>
  readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name}`)

/** The first group of each match. A pattern that no longer finds anything must not pass for a complete manual. */
function findAll(pattern: RegExp, text: string): string[] {
  const found = Array.from(text.matchAll(pattern), (match) => match[1])
  expect(found, String(pattern)).not.toEqual([])
  return found
}

const api = filesIn('api', '.txt').map(read).join('\n')
const pages = filesIn('docs', '.md')
const manual = pages.map(read).join('\n')

const membersOf = (type: string) => findAll(/'(.+?)'/g, findAll(new RegExp(`^type ${type} = (.*)`, 'gm'), api)[0])
const rowsOf = (page: string) => findAll(/^\| `([\w:-]+)` \|/gm, read(page))
const missingFrom = (text: string, names: string[]) => {
  const code = findAll(/(```[^]*?```|`.+?`)/g, text).join()
  return names.filter((name) => !new RegExp(`\\b${name}\\b`).test(code))
}

test('"Why was my call not retried?" has a row for each stop reason, and no other', () => {
  expect(rowsOf('docs/guides/not-retried.md').toSorted()).toEqual(membersOf('StopReason').toSorted())
})

test('the reference has a row for each event and error code', () => {
  const events = findAll(/^ {4}'?([\w:]+)'?: /gm, findAll(/^interface PolicyEvents {$(.*?)^}/gms, api)[0])
  expect(rowsOf('docs/reference/events.md')).toEqual(
    expect.arrayContaining([...events, ...membersOf('ForbearErrorCode')]),
  )
})

test('the manual names every function and option', () => {
  const options = findAll(/^interface (?:\w*(?:Options|Overrides)|Route\w*)\b(.*?)^}/gms, api).join('\n')
  const names = [...findAll(/^function (\w+)/gm, api), ...findAll(/^ +(\w+)\??: /gm, options)]
  expect(missingFrom(manual, names)).toEqual([])
})

test('the manual names every warning and environment variable', () => {
  const packages = readdirSync(join(root, 'packages'), { withFileTypes: true }).filter((entry) => entry.isDirectory())
  const sources = packages.flatMap(({ name }) => filesIn(`packages/${name}/src`, '.ts'))
  expect(missingFrom(manual, findAll(/\b(FORBEAR_[A-Z_]+)/g, sources.map(read).join('\n')))).toEqual([])
})

test("the README's index links to every page", () => {
  expect(findAll(/\]\((docs\/[^)#]+)/g, read('README.md').split('\n## Documentation\n')[1])).toEqual(
    expect.arrayContaining(pages),
  )
})
