// A caller and three real services in a chain, each with another client and a policy of its own:
//
//   caller ─> front (Express, axios) ─> middle (Fastify, got) ─> back (node:http, fetch) ─> a dead bottom
import { setTimeout as sleep } from 'node:timers/promises'
import { createPolicy, type PolicyOptions, withDeadline } from '@forbear/core'
import { middleware } from '@forbear/server'
import type { Script } from '@forbear/testing'
import { describe, expect } from 'vitest'
import { clientNamed, until } from '../conformance/harness.js'
import { frameworkNamed, test as base } from './frameworks.js'

const bottomUp = [
  ['node:http', 'fetch'],
  ['Fastify', 'got'],
  ['Express', 'axios http'],
] as const

interface Chain {
  url: string
  /** When each request reached the bottom. */
  bottom: () => number[]
  /** When each of the services began an attempt. */
  sentAt: number[]
  /** Resolves once no handler is running. */
  settled: () => Promise<unknown>
}

const test = base.extend<{ chain: (bottom: Script, options: PolicyOptions, guarded: boolean) => Promise<Chain> }>({
  chain: async ({ serve, connect, listen }, use) => {
    await use(async (script, options, guarded) => {
      const bottom = await serve(script)
      const sentAt: number[] = []
      let running = 0
      let { url } = bottom
      for (const [framework, kind] of bottomUp) {
        const below = url
        const policy = createPolicy(options)
        policy.on('attempt:start', () => sentAt.push(performance.now()))
        const client = connect(clientNamed(kind), policy)
        const handler = async () => {
          running++
          const { status } = await client.request(below).finally(() => running--)
          return status === 200 ? 200 : 502
        }
        url = (await listen(frameworkNamed(framework).create(guarded ? [middleware()] : [], handler))).url
      }
      const settled = () => until(() => running === 0)
      return { url, sentAt, settled, bottom: () => bottom.requests.map(({ arrivedAt }) => arrivedAt) }
    })
  },
})

const fourAttempts = { retry: { maxAttempts: 4 }, backoff: { baseMs: 1 } }

describe('one cold call, with four attempts at each service', () => {
  test('reaches a dead bottom 64 times with neither middleware nor quota', async ({ chain }) => {
    const { url, bottom } = await chain([503], { ...fourAttempts, quota: false }, false)
    expect((await fetch(url)).status).toBe(502)
    expect(bottom()).toHaveLength(64)
  })

  test('still reaches it dozens of times with quotas alone', async ({ chain }) => {
    const { url, bottom } = await chain([503], fourAttempts, false)
    await fetch(url)
    expect(bottom().length).toSatisfy((count: number) => count >= 36 && count < 64)
  })

  test.for([
    ['answers 503', 503, true],
    ['answers 503, and there is no quota', 503, false],
    ['resets connections', { fault: 'reset' }, true],
  ] as const)('reaches it 4 times through the middleware when it %s', async ([, step, quota], { chain, connect }) => {
    const options = { ...fourAttempts, quota, propagate: true }
    const { url, bottom, sentAt } = await chain([step], options, true)
    const { status, headers } = await connect(clientNamed('undici'), createPolicy(options)).request(url)
    expect([status, headers['x-should-retry']]).toEqual([502, 'false'])
    expect(bottom()).toHaveLength(4)
    expect(sentAt).toHaveLength(1 + 1 + 4)
  })

  test('succeeds, unmarked, if the bottom is back by the fourth attempt', async ({ chain }) => {
    const { url, bottom } = await chain([503, 503, 503, 200], { ...fourAttempts, propagate: true }, true)
    const { status, headers } = await fetch(url)
    expect([status, headers.get('x-should-retry')]).toEqual([200, null])
    expect(bottom()).toHaveLength(4)
  })
})

describe.concurrent('the top caller’s deadline', () => {
  const DEADLINE_MS = 4_000
  /** Left to itself, a service would keep trying for 6 seconds. The margin is wide, as a busy machine is slow to deliver. */
  const dogged = {
    retry: { maxAttempts: 100, maxElapsedMs: 6_000 },
    backoff: { jitter: 'none', baseMs: 100, capMs: 100 },
    quota: false,
    propagate: { marginMs: 500 },
  } as const

  /** Makes one call, waits until all is quiet, and gives the times of what was sent after the deadline. */
  async function lateAttempts({ url, sentAt, bottom, settled }: Chain, connect) {
    const client = connect(clientNamed('undici'), createPolicy(dogged))
    const deadlineAt = performance.now() + DEADLINE_MS
    await withDeadline(DEADLINE_MS, () => client.request(url)).catch(() => {})
    await sleep(Math.max(0, deadlineAt - performance.now()) + 500)
    await settled()
    return [...sentAt, ...bottom()].filter((at) => at > deadlineAt)
  }

  test('is overrun without the middleware', async ({ chain, connect }) => {
    const services = await chain([503], { ...dogged, propagate: false }, false)
    expect((await lateAttempts(services, connect)).length).toBeGreaterThan(0)
  })

  test('stops every service’s retries', async ({ chain, connect }) => {
    const services = await chain([503], dogged, true)
    expect(await lateAttempts(services, connect)).toEqual([])
    expect(services.bottom().length).toBeGreaterThan(1)
  })

  test('frees every service from a bottom that hangs', async ({ chain, connect }) => {
    const services = await chain([{ fault: 'hang' }], { ...dogged, timeout: false }, true)
    expect(await lateAttempts(services, connect)).toEqual([])
    expect(services.bottom().length).toBeGreaterThan(0)
  })
})
