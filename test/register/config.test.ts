import { basename, join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { createProject } from './project.js'

const project = await createProject()
afterAll(() => project.remove())

const options = { retry: { maxAttempts: 5 }, backoff: { baseMs: 0 } }
const json = JSON.stringify(options, null, 2)
const BOM = '\uFEFF'
const crlf = (text: string) => text.replaceAll('\n', '\r\n')
const utf16 = (text: string) => Buffer.from(text, 'utf16le')

/** Counts the attempts that the default policy makes. */
const app = `
  import { getDefaultPolicy } from 'forbear'
  let attempts = 0
  const fail = () => Promise.reject(Object.assign(new Error('busy'), { status: 503, attempt: ++attempts }))
  await getDefaultPolicy().execute(fail, { idempotent: true }).catch(() => console.log(attempts))`
const attemptsWith = (path: string) => project.result(app, { env: { FORBEAR_CONFIG: path } })

test.for<[string, string, string | Uint8Array]>([
  ['JSON', 'config.json', json],
  ['JSON without an extension', 'forbearrc', json],
  ['JSON with a BOM and CRLF', 'config.json', BOM + crlf(json)],
  ['JSON in UTF-16, as PowerShell saves it', 'config.json', utf16(BOM + crlf(json))],
  ['JSON in big-endian UTF-16', 'config.json', utf16(BOM + json).swap16()],
  ['an ES module', 'config.mjs', `export default ${json}`],
  ['an ES module with a BOM and CRLF', 'config.mjs', BOM + crlf(`// options\nexport default ${json}\n`)],
  [
    'a module that imports a preset',
    'config.mjs',
    `import { presets } from 'forbear'\nexport default { ...presets.aws, ...${json} }`,
  ],
  ['a CommonJS module', 'config.cjs', `module.exports = ${json}`],
  ['a CommonJS module with a BOM and CRLF', 'config.js', BOM + crlf(`module.exports = ${json}`)],
  ['a compiled module', 'config.cjs', `exports.__esModule = true; exports.default = ${json}`],
])('options are read from %s', async ([, name, content]) => {
  expect(await attemptsWith(project.write(name, content))).toBe(5)
})

test('a relative path starts from the working directory, and may hold spaces', async () => {
  expect(await attemptsWith(basename(project.write('my config.json', json)))).toBe(5)
})

test('a child process in another directory reads the same file', async () => {
  const child = JSON.stringify(project.write('child.mjs', app))
  const source = `import { fork } from 'node:child_process'; fork(${child}, { cwd: 'node_modules' })`
  expect(await project.result(source, { env: { FORBEAR_CONFIG: basename(project.write('config.json', json)) } })).toBe(
    5,
  )
})

test('an empty FORBEAR_CONFIG means the defaults', async () => {
  expect(await attemptsWith('')).toBe(3)
})

test('a later preload listens to the configured policy', async () => {
  const listen = `import { getDefaultPolicy } from 'forbear'
    getDefaultPolicy().on('call:end', ({ attempts }) => console.log(attempts))`
  const flags = ['--import', 'forbear/register', '--import', project.write('listen.mjs', listen)]
  const { stdout } = await project.run(app, { flags, env: { FORBEAR_CONFIG: project.write('config.json', json) } })
  expect(stdout).toBe('5\n5\n')
})

test.for([
  ['config.cjs', 'const options = { retry: false }'],
  ['config.js', ''],
])('a module %s that exports nothing leaves the defaults, with a warning that names it', async ([name, content]) => {
  const path = project.write(name!, content!)
  const { code, stdout, stderr } = await project.run(app, { env: { FORBEAR_CONFIG: path } })
  expect({ code, stdout }).toEqual({ code: 0, stdout: '3\n' })
  expect(stderr).toContain(`${path} exports no options`)
})

test('the name of a file is escaped in its warning and in its refusal', async () => {
  for (const name of ['a\u001bb.cjs', 'a\u001bb.json']) {
    const { stderr } = await project.run('', { env: { FORBEAR_CONFIG: project.write(name, '') } })
    expect(stderr).toContain(name.replace('\u001b', '\\u001b'))
  }
})

test('a module may ask for the defaults in so many words', async () => {
  expect(await attemptsWith(project.write('config.mjs', 'export default {}'))).toBe(3)
})

test.for<[string, string, string]>([
  ['an unknown key', '{ "token": "s3cr3t" }', 'Unknown option token'],
  ['a missing quote', '{\n  "retry": false,\n  "token": s3cr3t,\n  "quota": false\n}', 'line 3'],
  ['a file of another kind', '\nKEY=s3cr3t', 'line 2'],
])('the refusal of %s shows nothing of a secret', async ([, content, cause]) => {
  const { stderr } = await project.run('', { env: { FORBEAR_CONFIG: project.write('config.json', content) } })
  expect(stderr).toContain(cause)
  expect(stderr).not.toContain('s3cr')
})

async function refusal(path: string) {
  const { code, stdout, stderr } = await project.run(`console.log('started')`, { env: { FORBEAR_CONFIG: path } })
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' })
  expect(stderr).toContain(`Cannot use FORBEAR_CONFIG file ${path}: `)
  return stderr.split('\n').find((line) => line.includes(`file ${path}: `))
}

test('a missing file stops start-up', async () => {
  expect(await refusal(join(project.directory, 'absent.json'))).toContain('no such file')
})

test('so does a folder', async () => {
  expect(await refusal(project.directory)).toContain('directory')
})

test.for<[string, string, string | Uint8Array, RegExp]>([
  ['broken JSON', 'config.json', '{\n  "retry": false\n  "quota": false\n}', /line 3/],
  ['an empty file', 'config.json', '\n', /empty/],
  ['JSON that is no object', 'config.json', '[]', /got an array, expected an object/],
  ['null', 'config.json', 'null', /got null, expected an object/],
  ['an unknown option', 'config.json', '{ "retries": 3 }', /Unknown option retries/],
  ['a wrong value', 'config.json', '{ "timeout": { "attemptMs": "5s" } }', /timeout\.attemptMs: got '5s'/],
  ['two methods in one name', 'config.json', '{ "routes": [{ "match": { "method": "GET|PUT" } }] }', /got 'GET\|PUT'/],
  ['a module that throws', 'config.mjs', 'throw new Error("no secret")', /no secret/],
  ['a syntax error in a module', 'config.mjs', 'export default {', /Unexpected end/],
  ['a module without a default export', 'config.mjs', 'export const retry = false', /no default export/],
  ['a module that exports a promise', 'config.mjs', 'export default Promise.resolve({})', /a promise/],
  [
    'a module that takes the default policy before it has its options',
    'config.mjs',
    'import { getDefaultPolicy } from "forbear"; getDefaultPolicy(); export default {}',
    /already in use; load forbear\/register before/,
  ],
  ['a trailing comma', 'config.json', '{\r\n  "retry": false,\r\n}', /line 3.*use a \.mjs file/],
  ['a module with top-level await', 'config.mjs', 'export default await {}', /remove its top-level await/],
])('so does %s, with the cause', async ([, name, content, cause]) => {
  expect(await refusal(project.write(name, content))).toMatch(cause)
})
