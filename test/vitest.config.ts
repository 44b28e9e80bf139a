import { availableParallelism } from 'node:os'
import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url))
const nodeMajor = Number.parseInt(process.versions.node)

/** The conformance files on what every client does by default. */
const essentials = [
  'abort',
  'bodies',
  'events',
  'execute',
  'hints',
  'hooks',
  'idempotency-keys',
  'last-response',
  'layers',
  'leaks',
  'overrides',
  'quota',
  'retries',
  'streams',
  'timeouts',
  'unknown-outcomes',
  'writes',
]
/** What `npm test` runs. The project `rest` has every other test. Both use the default client versions. */
const main = ['packages/core/test/**/*.test.ts', ...essentials.map((name) => `test/conformance/${name}.test.ts`)]
const all = ['packages/*/test/**/*.test.ts', 'test/**/*.test.ts']

/** The other supported majors, installed under aliases in ./package.json, and the Node that each needs. */
const matrix = [
  { node: 20, clients: { undici: 'undici6', axios: 'axios17' } },
  { node: 22, clients: { undici: 'undici8', got: 'got15' } },
  { node: 22, clients: { undici: 'undici8', got: 'got16', nock: 'nock15' } },
]

/** A project, such as `undici8+got15`, with each plain import in tests and adapters pointed at another major. */
function conformanceOn(clients: object) {
  const alias = Object.entries(clients).map(([find, name]) => ({ find, replacement: path(`node_modules/${name}`) }))
  return {
    extends: true as const,
    resolve: { alias },
    test: { name: Object.values(clients).join('+'), include: ['test/{conformance,differential}/**/*.test.ts'] },
  }
}

export default defineConfig({
  root: path('..'),
  ssr: { resolve: { conditions: ['forbear-source', 'node'] } },
  test: {
    // Tests wait on real sockets, and a busy machine must not fail them.
    testTimeout: 30_000,
    hookTimeout: 30_000,
    // They also wait more than they compute.
    maxWorkers: Math.ceil(1.5 * availableParallelism()),
    // Loading the clients anew for each file would cost a third more. So a test must undo any global that it changes.
    isolate: false,
    execArgv: ['--expose-gc'],
    projects: [
      { extends: true, test: { name: 'main', include: main } },
      {
        extends: true,
        test: { name: 'rest', include: all, exclude: [...main, '**/node_modules/**', 'test/packaging/**'] },
      },
      ...matrix.filter(({ node }) => nodeMajor >= node).map(({ clients }) => conformanceOn(clients)),
    ],
  },
})
