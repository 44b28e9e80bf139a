import { createPolicy, type Policy } from '@forbear/core'
import { describe, expect } from 'vitest'
import { type Client, clients, readText } from '../conformance/clients.js'
import { test as base, failure, until, watch } from '../conformance/harness.js'
import { type Site, startSite } from './nginx-site.js'
import { findProgram } from './programs.js'

const nginx = findProgram('the clients behind nginx', 'nginx')

const test = base.extend<{ site: Site; everyClient: (policy: Policy | null) => Client[] }>({
  site: async ({ onTestFinished }, use) => {
    const site = await startSite(nginx!)
    onTestFinished(() => site.close())
    await use(site)
  },
  everyClient: ({ connect }, use) => use((policy) => clients.map((kind) => connect(kind, policy))),
})

const post = { method: 'POST', body: 'charge' }
const pathsAt = (site: Site) => site.ledger().map(({ path }) => path)

describe.skipIf(!nginx).concurrent('behind nginx', { timeout: 90_000 }, () => {
  describe('a burst against limit_req', () => {
    const paths = Array.from({ length: 25 }, (_, index) => `/limited/${index}`)

    async function burst(site: Site, callers: Client[], call?: object): Promise<number[]> {
      await site.startBackend('healthy')
      const calls = paths.map((path, index) => callers[index % callers.length].request(site.url + path, call))
      return (await Promise.all(calls)).map(({ status }) => status)
    }

    const patient = { maxAttempts: 8, maxElapsedMs: 80_000 }

    test('of reads gets through whole, after the wait that nginx asks for', async ({ site, everyClient }) => {
      const policy = createPolicy({ retry: patient })
      const { retries } = watch(policy)
      expect(await burst(site, everyClient(policy))).toEqual(paths.map(() => 200))
      expect(retries.length).toBeGreaterThan(0)
      for (const retry of retries) expect(retry).toMatchObject({ status: 429, kind: 'throttle', hintMs: 1_000 })
      expect(Math.min(...retries.map(({ delayMs }) => delayMs))).toBeGreaterThanOrEqual(1_000)
    })

    test('of writes is not retried by default', async ({ site, everyClient }) => {
      const policy = createPolicy()
      const { retries } = watch(policy)
      const statuses = await burst(site, everyClient(policy), post)
      expect(statuses).toContain(429)
      expect(pathsAt(site).sort()).toEqual(paths.filter((_, index) => statuses[index] === 200).sort())
      expect(retries).toEqual([])
    })

    test('of writes is applied once each when 429 is known to mean refusal', async ({ site, everyClient }) => {
      const policy = createPolicy({ retry: { ...patient, refusedStatuses: [429] } })
      const { retries } = watch(policy)
      expect(await burst(site, everyClient(policy), post)).toEqual(paths.map(() => 200))
      expect(retries.length).toBeGreaterThan(0)
      expect(pathsAt(site).sort()).toEqual([...paths].sort())
    })
  })

  test('a backend killed mid-run costs only the unkeyed writes and downloads that it held', async ({
    site,
    everyClient,
  }) => {
    const policy = createPolicy({
      retry: { maxAttempts: 100, maxElapsedMs: 80_000 },
      backoff: { capMs: 1_000 },
      quota: { capacity: 1_000 },
      timeout: { attemptMs: 60_000 },
      routes: [{ match: { pathPrefix: '/keyed' }, idempotencyKey: true }],
    })
    const events = watch(policy)
    const callers = everyClient(policy)
    const each = (path: string, call?: object) =>
      Promise.all(callers.map((client, index) => client.request(`${site.url}${path}/${index}`, call)))
    const all = (answer: (index: number) => object) => callers.map((_, index) => answer(index))
    const done = (path: string) => all((index) => ({ status: 200, body: `done ${path}/${index}` }))

    await site.startBackend('doomed')
    expect(await each('/before', post)).toMatchObject(done('/before'))
    const downloads = await Promise.all(callers.map((client, index) => client.stream(`${site.url}/download/${index}`)))
    const cut = Promise.all(downloads.map(({ body }) => failure(readText(body))))
    const [reads, keyed, unkeyed] = [each('/read'), each('/keyed', post), each('/unkeyed', post)]
    await until(() => site.ledger().length === 5 * callers.length)

    await site.killBackend()
    const whileDown = each('/down')
    await until(
      () =>
        events.retries.filter(({ path, status }) => path.startsWith('/down/') && status === 502).length >=
        callers.length,
    )
    await site.startBackend('healthy')

    expect(await reads).toMatchObject(done('/read'))
    expect(await keyed).toMatchObject(done('/keyed'))
    expect(await whileDown).toMatchObject(done('/down'))
    expect(await unkeyed).toMatchObject(all(() => ({ status: 502 })))
    expect(await each('/after', post)).toMatchObject(done('/after'))
    await cut

    const inDoubt = events.ends.filter(({ outcomeUnknown }) => outcomeUnknown).map(({ path }) => path)
    expect(inDoubt.sort((a, b) => a.localeCompare(b))).toEqual(callers.map((_, index) => `/unkeyed/${index}`))
    const keys = new Set()
    for (const index of callers.keys()) {
      const arrivals = (path: string) => site.ledger().filter((entry) => entry.path === `${path}/${index}`)
      expect([arrivals('/unkeyed').length, arrivals('/download').length]).toEqual([1, 1])
      const [first] = arrivals('/keyed')
      expect(first).toMatchObject({ key: expect.any(String), body: 'charge' })
      expect(arrivals('/keyed')).toEqual([first, first])
      keys.add(first.key)
    }
    expect(keys.size).toBe(callers.length)
  })
})
