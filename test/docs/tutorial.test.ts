import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'

const tutorial = readFileSync(new URL('../../docs/tutorial.md', import.meta.url), 'utf8')

const blocksIn = (language: string) =>
  Array.from(tutorial.matchAll(/^```(\w+)\n(.*?)^```/gms)).flatMap(([, given, text]) =>
    given === language ? text : [],
  )

test('each step of the tutorial prints what the page says, and the program then exits', async () => {
  const program = blocksIn('js').join(`console.log('next step')\n`)
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--conditions=forbear-source', '--import=tsx', '--input-type=module', '--eval', program],
    { cwd: import.meta.dirname, env: { ...process.env, FORCE_COLOR: '0' }, timeout: 25_000 },
  )
  expect(stdout.split('next step\n')).toEqual(blocksIn('text'))
})
