import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { createPolicy } from '@forbear/core'
import { expect } from 'vitest'
import { clients } from './clients.js'
import { testWithFullHolds as test, until, watch } from './harness.js'

/** It listens only when told to, so that the time that a busy machine takes to start Node is not part of the gap. */
const SERVER = `
  const server = require('node:http').createServer((request, response) => response.end(String(process.pid)))
  process.on('message', (port) => server.listen(port, '127.0.0.1', () => process.send(server.address().port)))
  process.on('disconnect', () => process.exit())
  process.send('ready')`
const CALL_GAP_MS = 500
const DOWN_MS = 1_600

async function startServer(onTestFinished: (cleanUp: () => void) => void) {
  const child = spawn(process.execPath, ['-e', SERVER], { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] })
  onTestFinished(() => void child.kill('SIGKILL'))
  await once(child, 'message')
  return {
    pid: String(child.pid),
    listen: async (port: number): Promise<number> => (child.send(port), (await once(child, 'message'))[0]),
    kill: () => (child.kill('SIGKILL'), once(child, 'exit')),
  }
}

test('no read fails, through any client, when a server is killed and is back within 2 s', async ({
  connect,
  onTestFinished,
}) => {
  const [first, second] = await Promise.all([startServer(onTestFinished), startServer(onTestFinished)])
  const port = await first.listen(0)
  // Each client has a default policy of its own, and makes two calls a second. The bare one shows what there is to lose.
  const callers = clients.map((kind) => {
    const policy = createPolicy()
    return { name: kind.name, events: watch(policy), client: connect(kind, policy), answers: [] as Promise<string>[] }
  })
  const bare = { client: connect(clients[0]!, null), answers: [] as Promise<string>[] }
  const callOnce = () =>
    [...callers, bare].map(({ client, answers }) => {
      answers.push(client.request(`http://127.0.0.1:${port}/`).then(({ body }) => body, String))
      return answers.at(-1)!
    })

  await Promise.all(callOnce())
  await first.kill()
  const restarted = sleep(DOWN_MS).then(() => second.listen(port))
  for (let call = 0; call < 4; call++) {
    void Promise.all(callOnce())
    await sleep(CALL_GAP_MS)
  }
  await restarted
  await Promise.all(callOnce())

  for (const { name, answers, events } of callers) {
    expect(await Promise.all(answers), name).toEqual([first.pid, ...Array(5).fill(second.pid)])
    await until(() => events.ends.length === answers.length)
    expect(
      events.ends.map(({ attempts }) => attempts),
      name,
    ).toContain(3)
  }
  expect(await bare.answers[1]).toMatch(/ECONNREFUSED|ECONNRESET|other side closed/)
})
