import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { createProject, entries, tarball, tested } from './project.js'

const compilers = {
  'TypeScript 7': join(import.meta.dirname, '../../node_modules/typescript/bin/tsc'),
  'TypeScript 5': 'check-types.cjs',
}

/** Compiles fixtures under a new extension. Declarations are checked too, but only ours are ours to answer for. */
async function errorsIn(
  project: ReturnType<typeof createProject>,
  compiler: string,
  fixtures: string[],
  extension: string,
  options: object,
) {
  const files = fixtures.map((name) => {
    project.write(`${name}.${extension}`, readFileSync(join(project.directory, `${name}.ts`), 'utf8'))
    return `${name}.${extension}`
  })
  const compilerOptions = {
    target: 'es2022',
    strict: true,
    noEmit: true,
    esModuleInterop: true,
    skipDefaultLibCheck: true,
    ...options,
  }
  project.write('tsconfig.json', JSON.stringify({ compilerOptions, files }))
  return project.node(compiler, '--pretty', 'false').then(
    () => [],
    ({ message }: Error) => {
      const errors = message.split('\n').filter((line) => /error TS\d+/.test(line))
      if (errors.length === 0) throw new Error(message)
      return errors.filter((line) => !/^node_modules\/(?!forbear\/)/.test(line))
    },
  )
}

describe('with every client installed', () => {
  const project = createProject()
  const fixtures = ['types-fetch', 'types-axios', 'types-undici', 'types-got', 'types-http', 'types-entries']

  beforeAll(async () => {
    await project.npm(
      tarball(),
      'typescript@5',
      ...tested('undici', 'got', 'axios', '@opentelemetry/api', '@types/node'),
    )
    project.write(
      'types-entries.ts',
      entries.map((entry, index) => `export * as entry${index} from '${entry}'\n`).join(''),
    )
  })

  describe.each(Object.entries(compilers))('%s', (_, compiler) => {
    test.each([
      ['nodenext', 'nodenext', 'mts'],
      ['nodenext', 'nodenext', 'cts'],
      ['node16', 'node16', 'mts'],
      ['node16', 'node16', 'cts'],
      ['bundler', 'esnext', 'ts'],
    ])(
      'finds the types, per-call keys included, under %s with module %s in a .%s file',
      async (moduleResolution, module, extension) => {
        const options = { module, moduleResolution, types: ['node'] }
        expect(await errorsIn(project, compiler, fixtures, extension, options)).toEqual([])
      },
    )
  })

  test.each(Object.entries(compilers))("%s would find an error in forbear's declarations", async (_, compiler) => {
    const path = 'node_modules/forbear/dist/axios/esm/index.d.ts'
    const sound = readFileSync(join(project.directory, path), 'utf8')
    onTestFinished(() => project.write(path, sound))
    project.write(path, `${sound}\nexport type Broken = Missing\n`)
    const errors = await errorsIn(project, compiler, ['types-axios'], 'mts', { module: 'nodenext', types: [] })
    expect(errors).toEqual([expect.stringContaining("Cannot find name 'Missing'")])
  })

  test('TypeScript 5 finds the subpaths under plain `module: commonjs`', async () => {
    const options = { module: 'commonjs', types: ['node'] }
    expect(await errorsIn(project, compilers['TypeScript 5'], ['types-axios', 'types-undici'], 'ts', options)).toEqual(
      [],
    )
  })
})

test('a browser project with axios and fetch needs the types of neither Node nor another client', async () => {
  const project = createProject()
  await project.npm(tarball(), ...tested('axios'))
  const options = { module: 'esnext', moduleResolution: 'bundler', lib: ['es2022', 'dom'], types: [] }
  expect(await errorsIn(project, compilers['TypeScript 7'], ['types-axios', 'types-fetch'], 'ts', options)).toEqual([])
})
