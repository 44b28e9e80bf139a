import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createPolicy } from '@forbear/core'
import { SystemClock } from '@forbear/core/internal'
import { expect } from 'vitest'
import { clients } from '../conformance/clients.js'
import { test, until } from '../conformance/harness.js'

/** Real time, which a test can move on while no call is in flight. */
class JumpingClock extends SystemClock {
  jumpedMs = 0

  override now(): number {
    return super.now() + (this.jumpedMs ?? 0)
  }
}

const KINDS = ['read', 'read', 'write', 'keyed'] as const

test.for(['ordered', 'balanced'] as const)(
  '%s: when the first of two processes is killed under load, no read fails, no write is repeated, and traffic returns',
  async (strategy, { connect, onTestFinished }) => {
    const folder = mkdtempSync(join(tmpdir(), 'forbear-'))
    onTestFinished(() => rmSync(folder, { recursive: true }))
    const ledger = join(folder, 'writes')
    async function start(name: string, wanted = 0) {
      const child = fork(new URL('region.js', import.meta.url), [name, String(wanted), ledger], { execArgv: [] })
      onTestFinished(() => void child.kill('SIGKILL'))
      const [port] = await once(child, 'message')
      return { child, port, url: `http://127.0.0.1:${port}` }
    }
    const [first, second] = await Promise.all([start('first'), start('second')])
    const clock = new JumpingClock()
    const routes = [{ match: { origin: first.url }, failover: { origins: [second.url], strategy } }]
    const options = { clock, routes, concurrency: 8, timeout: false, backoff: { baseMs: 5 } }
    const callers = clients.flatMap((kind, index) => {
      const client = connect(kind, createPolicy(options))
      return KINDS.map((what) => ({ client, what, index, answers: [] as string[] }))
    })

    let made = 0
    /** Every caller makes one call after another, for as long as `goesOn`. */
    const load = (goesOn: (turn: number) => boolean) =>
      Promise.all(
        callers.map(async ({ client, what, index, answers }) => {
          for (let turn = 0; goesOn(turn); turn++) {
            const write = { method: 'POST', forbear: { idempotencyKey: what === 'keyed' } }
            const call = client.request(`${first.url}/${index}/${what}/${made++}`, what === 'read' ? {} : write)
            answers.push(
              await call.then(
                ({ body }) => body,
                () => 'failed',
              ),
            )
          }
        }),
      )
    const answersTo = (...kinds: string[]) =>
      new Set(callers.flatMap(({ what, answers }) => (kinds.includes(what) ? answers.splice(0) : [])))

    const caught: string[] = []
    let running = true
    const loaded = load(() => running)
    await until(() => callers.every(({ answers }) => answers.length > 0))
    first.child.on('message', (path) => caught.push(path as string)).send('freeze')
    const hasCaught = (part: string) => caught.some((path) => path.includes(part))
    await until(() => [...KINDS, ...clients.keys()].every((part) => hasCaught(`/${part}/`)))
    first.child.kill('SIGKILL')
    await once(first.child, 'exit')
    const before = callers.map(({ answers }) => answers.length)
    await until(() => callers.every(({ answers }, index) => answers.length > before[index] + 2))
    running = false
    await loaded
    expect(answersTo('read')).toEqual(new Set(['first', 'second']))
    expect(answersTo('write', 'keyed')).toContain('failed')
    await load((turn) => turn < 2)
    expect(answersTo(...KINDS)).toEqual(new Set(['second']))

    await start('first', first.port)
    clock.jumpedMs = 600_000
    await load((turn) => turn < 2)
    const returned = new Set(callers.flatMap(({ index, answers }) => (answers.includes('first') ? [index] : [])))
    expect(returned).toEqual(new Set(clients.keys()))
    expect(answersTo(...KINDS)).toEqual(new Set(strategy === 'ordered' ? ['first'] : ['first', 'second']))
    const writes = readFileSync(ledger, 'utf8').trim().split('\n')
    expect(writes.length).toBe(new Set(writes).size)
  },
)
