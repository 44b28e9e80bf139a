// FORBEAR_CONFIG files of version 1. Beside each is the effect that release 27f7b01 gave it, as config-app.js printed it.
import { readFileSync } from 'node:fs'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { createProject, type Project } from '../register/project.js'

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8')
const app = read('config-app.js')
const json = read('release/config/forbear.json')

let project: Project
beforeAll(async () => void (project = await createProject()))
afterAll(() => project.remove())

describe.concurrent('a config file has the effect that it had in the release', () => {
  const utf16 = Buffer.from(`\ufeff${json.replaceAll('\n', '\r\n')}`, 'utf16le')

  test.for([
    ['JSON', 'forbear.json', json, '--import'],
    ['JSON as PowerShell saves it', 'forbear.json', utf16, '--require'],
    ['an ES module', 'forbear.mjs', read('release/config/forbear.mjs'), '--import'],
    ['a CommonJS module', 'forbear.cjs', read('release/config/forbear.cjs'), '--require'],
  ] as const)('%s', async ([, name, content, flag]) => {
    const options = { env: { FORBEAR_CONFIG: project.write(name, content) }, flags: [flag, 'forbear/register'] }
    expect(await project.result(app, options)).toEqual(JSON.parse(read(`release/config/${name}.effect.json`)))
  })
})

test('NODE_DEBUG=forbear prints each decision', async () => {
  const env = { FORBEAR_CONFIG: project.write('forbear.json', json), NODE_DEBUG: 'forbear' }
  const { stderr } = await project.run(app, { env })
  expect(stderr).toMatch(/^FORBEAR \d+: #\d+ POST http:\S+\/pay\/1 retry route=pay .*attempt=2/m)
})
