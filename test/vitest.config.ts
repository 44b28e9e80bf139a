import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url))
const nodeMajor = Number.parseInt(process.versions.node)

/** The other supported majors, installed under aliases in ./package.json, and the Node that each needs. */
const matrix = [
  { node: 20, clients: { undici: 'undici6', axios: 'axios17' } },
  { node: 22, clients: { undici: 'undici8', got: 'got15' } },
  { node: 22, clients: { undici: 'undici8', got: 'got16', nock: 'nock15' } },
]

/** Runs the conformance suite with each plain import, in tests and adapters alike, pointed at another major. */
function conformanceOn(clients: object) {
  const alias = Object.entries(clients).map(([find, name]) => ({ find, replacement: path(`node_modules/${name}`) }))
  return {
    extends: true as const,
    resolve: { alias },
    test: { name: Object.values(clients).join('+'), include: ['test/conformance/**/*.test.ts'] },
  }
}

export default defineConfig({
  root: path('..'),
  ssr: { resolve: { conditions: ['forbear-source', 'node'] } },
  test: {
    // Tests wait on real sockets, and a busy machine must not fail them.
    testTimeout: 30_000,
    hookTimeout: 30_000,
    maxWorkers: '100%',
    execArgv: ['--expose-gc'],
    projects: [
      {
        extends: true,
        test: {
          name: 'default',
          include: ['packages/*/test/**/*.test.ts', 'test/**/*.test.ts'],
          exclude: ['**/node_modules/**', 'test/packaging/**'],
        },
      },
      ...matrix.filter(({ node }) => nodeMajor >= node).map(({ clients }) => conformanceOn(clients)),
    ],
  },
})
