// Timeouts that the call site or the client already sets.
import { expect } from 'vitest'
import { type ClientKind, isFetch, readText } from './clients.js'
import { causes, clientNamed, eachClient, failure, fastClock, LIMIT_MS, ours, shapeOf, test } from './harness.js'

const own = ({ adapter }: ClientKind, ms: number) => ({
  native: {
    undici: { headersTimeout: ms },
    got: { timeout: { request: ms } },
    axios: { timeout: ms },
    http: { timeout: ms },
  }[adapter],
})
const hang = { fault: 'hang' } as const

eachClient(
  (kind) => {
    test('a longer one replaces our default', async ({ scene }) => {
      const { server, request } = await scene(kind, [{ delayMs: 3_000 }], { clock: fastClock(5) })
      expect((await request(own(kind, 100_000))).status).toBe(200)
      expect(server.requests).toHaveLength(1)
    })

    test('a longer one loses to a limit set in the policy', async ({ scene }) => {
      const { request } = await scene(kind, [hang], { timeout: { attemptMs: 300 }, retry: false })
      expect(ours(await failure(request(own(kind, 100_000))))).toMatchObject({ phase: 'attempt' })
    })

    test('a shorter one wins, with the client’s own error', async ({ scene, connect }) => {
      const { server, request } = await scene(kind, [hang], { timeout: { attemptMs: 100_000 }, retry: false })
      const call = own(kind, 500)
      const [error, bare] = await Promise.all(
        [request(call), connect(kind, null).request(server.url, call)].map(failure),
      )
      expect(shapeOf(error)).toEqual(shapeOf(bare))
    })

    if (kind.adapter === 'axios') {
      test('axios’s is one budget for all attempts', async ({ scene }) => {
        const { request, events } = await scene(kind, [{ status: 503, delayMs: 100 }, hang], {
          retry: { maxAttempts: 9 },
        })
        expect((await failure(request(own(kind, 2 * LIMIT_MS)))).code).toMatch(/ECONNABORTED|ETIMEDOUT/)
        expect((await events.end()).attempts).toBe(2)
      })

      test('when a retry uses up the rest of axios’s, the error names all of it', async ({ scene, connect, serve }) => {
        const { request } = await scene(kind, [{ status: 503, delayMs: 100 }, hang])
        const call = own(kind, 2 * LIMIT_MS)
        const silent = await serve([hang])
        const [error, bare] = await Promise.all(
          [request(call), connect(kind, null).request(silent.url, call)].map(failure),
        )
        expect(causes(error).map(({ message }) => message)).toEqual(causes(bare).map(({ message }) => message))
        expect(error.stack).toContain(bare.message)
      })

      test('axios’s timeoutErrorMessage is kept on a retry', async ({ scene, connect, serve }) => {
        const { request } = await scene(kind, [{ status: 503, delayMs: 100 }, hang])
        const call = { native: { timeout: 2 * LIMIT_MS, timeoutErrorMessage: 'timeout of 1 patience' } }
        const silent = await serve([hang])
        const [error, bare] = await Promise.all(
          [request(call), connect(kind, null).request(silent.url, call)].map(failure),
        )
        expect(error.message).toBe(bare.message)
      })

      test('a retry’s stream that stalls past axios’s breaks as it does bare', async ({ scene, connect, serve }) => {
        const stall = { fault: 'stall', body: 'half of it' } as const
        const { stream } = await scene(kind, [{ status: 503, delayMs: 100 }, stall])
        const call = own(kind, 2 * LIMIT_MS)
        const opened = [stream(call), connect(kind, null).stream((await serve([stall])).url, call)]
        const [error, bare] = await Promise.all(opened.map(async (each) => failure(readText((await each).body))))
        expect(error.message).toBe(bare.message)
      })

      test('axios’s timeout of 0 is no timeout of its own, so ours applies', async ({ scene }) => {
        const { request } = await scene(kind, [hang], { clock: fastClock(10), retry: false })
        expect(ours(await failure(request(own(kind, 0))))).toMatchObject({ code: 'FORBEAR_TIMEOUT' })
      })
    } else if (kind.adapter !== 'http') {
      // Under node:http it is the caller who acts on a timeout, by destroying the request.
      test('when it fires, the attempt is retried like any other timeout', async ({ scene }) => {
        const { request } = await scene(kind, [hang, 200])
        expect((await request(own(kind, LIMIT_MS))).status).toBe(200)
      })
    }
  },
  (kind) => !isFetch(kind),
)

test.concurrent('undici’s shorter header timeout is reported by its own name', async ({ scene }) => {
  const undici = clientNamed('undici')
  const { request } = await scene(undici, [hang], { timeout: { attemptMs: 100_000 }, retry: { maxAttempts: 2 } })
  expect(causes(await failure(request(own(undici, 500))))).toMatchObject([{ code: 'UND_ERR_HEADERS_TIMEOUT' }])
})
