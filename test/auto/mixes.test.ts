// However auto, register, the adapters and execute are stacked, the outermost layer owns the call.
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { createProject } from '../register/project.js'
import type { Seen, Setting } from './mixes-app.js'

const project = await createProject()
const app = await project.compile(new URL('mixes-app.ts', import.meta.url))
afterAll(() => project.remove())

describe.for([
  { beneath: 'auto', entries: ['auto'], env: {} },
  { beneath: 'register, auto and interceptHttp', entries: ['register', 'auto'], env: { INTERCEPT: '1' } },
])('over $beneath', ({ entries, env }) => {
  let seen: Record<Setting, Record<string, Seen>>
  beforeAll(async () => {
    const flags = ['--no-warnings', ...entries.flatMap((entry) => ['--import', `forbear/${entry}`])]
    seen = await project.result(app, { flags, env: env as Record<string, string>, timeoutMs: 110_000 })
  }, 120_000)

  function expectOfEachStack(setting: Setting, expected: (stack: string) => Seen) {
    const stacks = Object.keys(seen[setting])
    expect(stacks).toHaveLength(12)
    expect(seen[setting]).toEqual(Object.fromEntries(stacks.map((stack) => [stack, expected(stack)])))
  }

  test('only the outermost adapter retries and counts the call', () => {
    expectOfEachStack('alone', () => ({ requests: 2, calls: { policy: [2] } }))
  })

  test('that holds after a redirect to another origin', () => {
    expectOfEachStack('redirected', () => ({ requests: 2, calls: { policy: [2] } }))
  })

  test('inside execute, only execute retries and counts the call', () => {
    expectOfEachStack('inside execute', () => ({ requests: 4, calls: { outer: [4] } }))
  })

  // A bare got makes three requests by itself.
  test('beneath a layer that only observes, no other acts or counts', () => {
    expectOfEachStack('observed', (stack) => ({
      requests: stack.startsWith('got') ? 3 : 1,
      calls: { policy: stack.startsWith('got') ? [1, 1, 1] : [1] },
    }))
  })

  test('`forbear: false` bypasses every layer', () => {
    expectOfEachStack('bypassed', (stack) => ({ requests: stack.includes('got') ? 3 : 1, calls: {} }))
  })
})
