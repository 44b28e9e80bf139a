// What a library sees of a request beneath it: the events of the request, its response and its socket, in one order.
import type { EventEmitter } from 'node:events'
import http from 'node:http'
import { pipeline, Readable } from 'node:stream'
import { callStarterOf } from '@forbear/core/internal'
import { interceptHttpWith } from '@forbear/http/internal'
import { test } from 'vitest'
import type { Dice } from '../soak/dice.js'
import { answers } from './answers.js'
import { anyCase, type Case } from './cases.js'
import { expectSameOnCases, type Subject } from './compare.js'

const REQUEST_EVENTS = ['prefinish', 'finish', 'information', 'response', 'abort', 'timeout', 'error', 'close']
const RESPONSE_EVENTS = ['aborted', 'end', 'error', 'close']
const SOCKET_EVENTS = ['connect', 'free', 'timeout', 'error', 'close']

const stops = {
  signal: undefined,
  destroy: (request: http.ClientRequest, reason?: Error) => request.destroy(reason),
  abort: (request: http.ClientRequest) => request.abort(),
  'destroy the socket': (request: http.ClientRequest, reason?: Error) => (request.socket ?? request).destroy(reason),
}

/** Like a proxy agent, it might change a request as it takes it, so the head is written again afterwards. */
class OwnAgent extends http.Agent {
  addRequest(request: http.ClientRequest, options: object) {
    Reflect.get(http.Agent.prototype, 'addRequest').call(this, request, options)
  }
}

interface HttpCase extends Case {
  stop: keyof typeof stops
  keepAlive: boolean
  ownAddRequest: boolean
  flushes: boolean
  watchesSocket: boolean
}

const subject: Subject<HttpCase> = {
  client: 'node:http',
  async call(stage) {
    const { testCase, policy, url, headers, signal } = stage
    const agent = new (testCase.ownAddRequest ? OwnAgent : http.Agent)({ keepAlive: testCase.keepAlive })
    stage.afterwards(() => agent.destroy())
    const follow = (name: string, emitter: EventEmitter, events: string[]) => {
      for (const event of events) {
        emitter.on(event, (value) => {
          stage.note('events', `${name} ${event}`)
          if (event === 'error') stage.note('errors', value)
        })
      }
    }

    const body = stage.body()
    const request = stage.start(() => {
      const undo = policy && interceptHttpWith(callStarterOf(policy))
      const made = http.request(url, { method: testCase.method, agent, signal })
      undo?.()
      for (const [name, value] of Object.entries(headers)) made.setHeader(name, value)
      made.setTimeout(60_000)
      follow('request', made, REQUEST_EVENTS)
      if (testCase.watchesSocket) made.on('socket', (socket) => follow('socket', socket, SOCKET_EVENTS))
      const stop = stops[testCase.stop]
      if (stop) stage.actions.abort = () => stop(made)
      if (stop) stage.actions['abort with a reason'] = () => stop(made, stage.reason)
      if (testCase.flushes) made.flushHeaders()
      if (body instanceof Readable) pipeline(body, made, (error) => stage.note('pipeline', error))
      else made.end(body, () => stage.note('events', 'end callback'))
      return made
    })

    const response = await new Promise<http.IncomingMessage | undefined>((resolve) => {
      request.on('close', resolve).on('response', (given) => {
        follow('response', given, RESPONSE_EVENTS)
        stage.note('response', [given.statusCode, given.socket === request.socket, given.socket.remoteAddress])
        resolve(given)
      })
    })
    if (response) await stage.read(response)
    stage.note('request', [request.writableEnded, request.getRawHeaderNames()])
  },
}

function httpCase(dice: Dice): HttpCase {
  const testCase = anyCase(dice, { protocol: 'http/1.1', api: 'streaming', redirect: undefined })
  const { answer, body, interruption } = testCase
  // A request that is stopped in the tick that made it is never given a socket.
  const stopsAtOnce = interruption?.phase === 'before' || interruption?.phase === 'called'
  if (!['none', 'empty', 'string', 'buffer', 'large buffer', 'view', 'stream'].includes(body)) return httpCase(dice)
  const stop = dice.pick(Object.keys(stops) as HttpCase['stop'][])
  // The call begins a tick after the request, so an `abort()` in that tick, `pipeline`'s too, is emitted before `close`.
  if (stopsAtOnce && (stop === 'abort' || interruption.action.endsWith('upload'))) return httpCase(dice)
  return {
    ...testCase,
    stop,
    keepAlive: dice.percent(70),
    flushes: dice.percent(25),
    ownAddRequest: dice.percent(50),
    // A listener is shown the socket of each attempt.
    watchesSocket: !answers[answer].transient && !stopsAtOnce,
  }
}

test('a request, its response and its socket emit what they do bare, in the same order', { timeout: 0 }, () =>
  expectSameOnCases(subject, 100, httpCase),
)
