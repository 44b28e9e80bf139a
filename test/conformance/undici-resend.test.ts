// Giving up on a pipelined request drops its socket, and undici then sends again whatever was ahead of it.
import http from 'node:http'
import { createPolicy } from '@forbear/core'
import { undiciDispatcher } from '@forbear/undici'
import { wrapFetch } from '@forbear/fetch'
import { describe, expect } from 'vitest'
import { agentForFetch, readText } from './clients.js'
import { failure, until } from './harness.js'
import { test as base } from './transport/listeners.js'

const test = base.extend<{ pipelined: (wrapped: boolean) => Promise<any> }>({
  pipelined: ({ listen, onTestFinished }, use) =>
    use(async (wrapped) => {
      const responses: http.ServerResponse[] = []
      const server = http.createServer(({ url }, response) => {
        if (url === '/last') response.end()
        else responses.push(response)
      })
      const origin = `http://127.0.0.1:${await listen(server)}`
      const { agent, dispatcher } = agentForFetch({ connections: 1, pipelining: 2 })
      onTestFinished(() => agent.destroy())
      const policy = createPolicy()
      const client = wrapped ? wrapFetch(fetch, policy) : fetch
      const through = wrapped ? dispatcher : undiciDispatcher(dispatcher, policy)
      return {
        responses,
        paths: () => responses.map(({ req }) => req.url),
        send: (path: string, init?: RequestInit) => client(origin + path, { ...init, dispatcher: through }),
      }
    }),
})

describe.concurrent.for([
  { name: 'fetch', wrapped: false },
  { name: 'wrapFetch', wrapped: true },
])('$name, with pipelining', ({ wrapped }) => {
  test.for(['GET', 'POST'])('does not send a %s again once its response has begun', async (method, { pipelined }) => {
    const { responses, paths, send } = await pipelined(wrapped)
    const first = send('/first', { method })
    await until(() => responses.length === 1)
    responses[0].write('abc')
    const reading = failure(readText((await first).body))
    const controller = new AbortController()
    const behind = failure(send('/behind', { signal: controller.signal }))
    await until(() => responses.length === 2)
    controller.abort()
    await Promise.race([reading, until(() => responses.length > 2)])
    expect(paths()).toEqual(['/first', '/behind'])
    expect((await reading).cause).toMatchObject({ code: 'UND_ERR_SOCKET' })
    await Promise.all([behind, send('/last')])
    expect(paths()).toEqual(['/first', '/behind'])
  })

  test.for(['POST', 'PUT'])('sends nothing behind a %s that has no answer yet', async (method, { pipelined }) => {
    const { responses, paths, send } = await pipelined(wrapped)
    const first = send('/first', { method })
    await until(() => responses.length === 1)
    await failure(send('/behind', { signal: AbortSignal.timeout(100) }))
    responses.findLast(({ req }) => req.url === '/first').end()
    await Promise.race([first, until(() => responses.length > 2)])
    expect(paths()).toEqual(['/first'])
  })
})
