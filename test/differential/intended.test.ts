import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { intended } from './intended.js'

test('the manual lists the same intended differences as the comparison', () => {
  const page = readFileSync(new URL('../../docs/reference/client-limits.md', import.meta.url), 'utf8')
  const section = page.split(/^## /m).find((text) => text.startsWith('What forbear changes\n'))
  const listed = Array.from(section?.matchAll(/^- \*\*(.+?)\.\*\*/gm) ?? [], ([, name]) => name)
  expect(listed).toEqual(intended.map(({ name }) => name))
})
