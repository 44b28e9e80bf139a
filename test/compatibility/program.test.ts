// The program in program/ was written against release 27f7b01, whose API is frozen in release/api. Here it runs on the
// source; test/packaging runs it on the release and on today's tarball.
import { execFile } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'

const here = import.meta.dirname
const filesIn = (folder: string) =>
  readdirSync(join(here, folder)).map((name) => ({ name, text: readFileSync(join(here, folder, name), 'utf8') }))

const node = (...args: string[]) =>
  new Promise<{ failed: boolean; output: string }>((resolve) => {
    const options = { cwd: here, env: {} }
    execFile(process.execPath, args, options, (error, out, err) =>
      resolve({ failed: error !== null, output: out + err }),
    )
  })

const sources = filesIn('program')
  .filter(({ name }) => name.endsWith('.ts'))
  .map(({ text }) => text.replaceAll(/^ *(\/\/|\/\*\*|void test\().*/gm, ''))

describe.concurrent('a program written against the release', { timeout: 120_000 }, () => {
  test('type-checks', async () => {
    const compiler = join(here, '../../node_modules/typescript/bin/tsc')
    expect(await node(compiler, '--project', 'program')).toEqual({ failed: false, output: '' })
  })

  test('runs', async () => {
    const { failed, output } = await node(
      '--import=tsx',
      '--conditions=forbear-source',
      '--test-reporter=tap',
      'program/main.ts',
    )
    expect(failed, output).toBe(false)
    expect(output).toMatch(/^# pass 26$/m)
  })
})

/** These describe the objects of Node, Fastify and the Redis clients. The program passes the real ones. */
const FOREIGN = /^(Emitter|Fastify\w+|Node\w+|IoRedisClient)$/

/** What a snapshot names that `program` does not. An interface's members count only if one file has them all. */
function unnamed(snapshot: string, entry: string, program: string[]): string[] {
  const imports = program.join('\n').matchAll(new RegExp(`import (?:type )?(?:\\{([^}]*)\\} from )?'${entry}'`, 'g'))
  const imported = Array.from(imports, ([, names = '']) => names.match(/\w+/g) ?? [])
  const missing = imported.length > 0 ? [] : [entry]

  for (const declaration of snapshot.split(/^\/\/ /m).slice(1)) {
    const name = /^(?:interface|type|function|class|const|module) '?(\w+)/m.exec(declaration)![1]
    if (FOREIGN.test(name)) continue
    if (declaration.startsWith('export') && !imported.flat().includes(name)) missing.push(name)

    const literals = declaration.match(/'[^']+'/g) ?? []
    missing.push(...literals.filter((literal) => !program.some((text) => text.includes(literal))))

    // A function's signature only constrains its type parameters, which the compiler checks at each call.
    if (declaration.includes('\nfunction ')) continue
    const members = Array.from(
      declaration.matchAll(/^ +(?:readonly )?(?!constructor)(\w+)\??[:(<]/gm),
      ([, member]) => member,
    )
    const lacking = program.map((text) => members.filter((member) => !new RegExp(`\\b${member}\\b`).test(text)))
    missing.push(...lacking.reduce((a, b) => (b.length < a.length ? b : a)).map((member) => `${name}.${member}`))
  }
  return missing
}

const entryOf = (name: string) =>
  ({ core: 'forbear', 'undici-register': 'forbear/register' })[name] ?? `forbear/${name}`
const snapshots = filesIn('release/api').map(({ name, text }) => ({ name: name.replace('.txt', ''), text }))

describe('the program names every export, member and literal', () => {
  test.for(snapshots)('of $name', ({ name, text }) => {
    expect(unnamed(text, entryOf(name), sources)).toEqual([])
  })

  test('and would be caught if it did not', () => {
    const lesser = sources.map((text) => text.replaceAll(/parseRetryAfter|throttleBaseMs|'half-open'/g, ''))
    const missing = unnamed(snapshots.find(({ name }) => name === 'core')!.text, 'forbear', lesser)
    expect(new Set(missing)).toEqual(new Set(['parseRetryAfter', 'BackoffOptions.throttleBaseMs', "'half-open'"]))
  })
})

test.for(snapshots.filter(({ name }) => name !== 'undici-register'))(
  'the scoped package $name has every value that it had',
  async ({ name, text }) => {
    const values = Array.from(text.matchAll(/^\/\/ export (\w+)\n(?:function|class|const)/gm), ([, value]) => value)
    expect(values).not.toEqual([])
    expect(Object.keys(await import(`@forbear/${name}`))).toEqual(expect.arrayContaining(values))
  },
)
