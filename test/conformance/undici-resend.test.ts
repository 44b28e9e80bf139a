import { createPolicy } from '@forbear/core'
import { undiciDispatcher } from '@forbear/undici'
import * as undici from 'undici'
import { expect } from 'vitest'
import { test } from './harness.js'

test('a body that undici starts again by itself is never joined to its first part', async ({
  serve,
  onTestFinished,
}) => {
  const server = await serve([{ fault: 'stall', body: 'abcdef', afterBytes: 3 }, { body: 'abcdef' }])
  const connect = undici.buildConnector({})
  const sockets: any[] = []
  const agent = new undici.Agent({
    connect: (options, done) => connect(options, (...result) => (sockets.push(result[1]), done(...result))),
  })
  onTestFinished(() => agent.destroy())
  const { body } = await undici.request(server.url, { dispatcher: undiciDispatcher(agent, createPolicy()) })
  let text = ''
  const read = async () => {
    for await (const chunk of body) {
      text += String(chunk)
      // This is how undici drops a socket of its own accord.
      sockets[0].destroy(new undici.errors.InformationalError('reset'))
    }
  }
  await expect(read()).rejects.toThrow()
  expect(text).toBe('abc')
})
