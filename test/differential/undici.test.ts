// What only undici has: raw handlers, stream() and pipeline(), and interceptors on either side of ours.
import { type Duplex, PassThrough, Readable, Writable } from 'node:stream'
import { headerRecord } from '@forbear/core/internal'
import { undiciDispatcher, undiciInterceptor } from '@forbear/undici'
import * as undici from 'undici'
import { describe, test } from 'vitest'
import { undiciMajor } from '../conformance/clients.js'
import type { Dice } from '../soak/dice.js'
import { isStreamed } from './bodies.js'
import { anyCase, type Case } from './cases.js'
import { expectSameOnCases, type Subject } from './compare.js'
import { describeBytes, withoutChance } from './describe.js'
import { settle, type Stage } from './stage.js'

const { interceptors } = undici

const neighbours = {
  none: () => (dispatch) => (options, handler) => dispatch(options, handler),
  redirect: () => interceptors.redirect({ maxRedirections: 2 }),
  retry: () => interceptors.retry({ maxRetries: 1, minTimeout: 1, throwOnError: false }),
  ...(undiciMajor >= 7 && {
    responseError: () => interceptors.responseError(),
    decompress: () => interceptors.decompress(),
    cache: () => interceptors.cache(),
  }),
}

interface UndiciCase extends Case {
  /** How forbear is attached: around the agent, or as an interceptor with a neighbour further in or further out. */
  attached: 'wrapper' | 'above' | 'beneath'
  neighbour: keyof typeof neighbours
}

function dispatcherFor(stage: Stage<UndiciCase>): undici.Dispatcher {
  const { policy, testCase, ca } = stage
  const agent = new undici.Agent(testCase.protocol === 'h2' ? { connect: { ca }, allowH2: true } : {})
  stage.afterwards(() => agent.destroy())
  if (testCase.attached === 'wrapper') return policy ? undiciDispatcher(agent, policy) : agent
  const chain = [policy ? undiciInterceptor(policy) : neighbours.none(), neighbours[testCase.neighbour]!()]
  return agent.compose(testCase.attached === 'beneath' ? chain : chain.toReversed())
}

function optionsFor({ url, headers, signal, testCase }: Stage<UndiciCase>, body: unknown): any {
  const { origin, pathname } = new URL(url)
  return { origin, path: pathname, method: testCase.method, headers, body, signal }
}

function anyUndiciCase(dice: Dice, fixed?: Partial<Case>): UndiciCase {
  const drawn = anyCase(dice, fixed)
  // Bare, a stream that is destroyed before its HTTP/2 request has left can send Node into an endless loop.
  if (drawn.body === 'stream' && /before|called/.test(drawn.interruption?.phase ?? '')) drawn.protocol = 'http/1.1'
  // Bare, the retry interceptor resends an iterable empty, and that of undici 6 cannot resend a form.
  const resendsWrongly =
    (isStreamed(drawn.body) && drawn.body !== 'stream') || (drawn.body === 'form' && undiciMajor === 6)
  const usable = (name: string) => name !== 'retry' || !resendsWrongly
  const neighbour = dice.pick(Object.keys(neighbours).filter(usable) as UndiciCase['neighbour'][])
  // The manual says to compose these two further out.
  const outer = neighbour === 'redirect' || neighbour === 'responseError'
  return { ...drawn, neighbour, attached: dice.pick(outer ? ['beneath'] : ['wrapper', 'above', 'beneath']) }
}

function noteHead(stage: Stage<UndiciCase>, { statusCode, headers }: { statusCode: number; headers: unknown }) {
  stage.note('head', [statusCode, withoutChance(JSON.stringify(headers))])
}

const viaRequest: Subject<UndiciCase> = {
  client: 'undici',
  async call(stage) {
    const dispatcher = dispatcherFor(stage)
    const onInfo = ({ statusCode }) => stage.note('interim', statusCode)
    const options = { ...optionsFor(stage, stage.body(new undici.FormData())), onInfo }
    const response = await stage.start(() => dispatcher.request(options))
    noteHead(stage, response)
    await stage.read(response.body)
    stage.note('trailers', { ...response.trailers })
  },
}

const viaStream: Subject<UndiciCase> = {
  client: 'undici',
  async call(stage) {
    const dispatcher = dispatcherFor(stage)
    const options = optionsFor(stage, stage.body(new undici.FormData()))
    const chunks: Buffer[] = []
    // It is slower than the socket, so undici has to pause.
    const sink = new Writable({
      highWaterMark: 1,
      write(chunk, _, done) {
        chunks.push(chunk)
        setImmediate(() => (stage.reach('mid-body'), done()))
      },
    })
    stage.watch('sink', sink, ['finish', 'error', 'close'])
    stage.actions['destroy the response'] = () => sink.destroy()
    stage.actions['fail the response'] = () => sink.destroy(stage.reason)
    const { trailers } = await stage.start(() =>
      dispatcher.stream(options, (head) => {
        noteHead(stage, head)
        queueMicrotask(() => stage.reach('head'))
        return sink
      }),
    )
    stage.note('body', describeBytes(Buffer.concat(chunks)))
    stage.note('trailers', { ...trailers })
  },
}

const viaPipeline: Subject<UndiciCase> = {
  client: 'undici',
  async call(stage) {
    const dispatcher = dispatcherFor(stage)
    const upload: Readable = stage.body() ?? Readable.from([])
    let duplex!: Duplex
    await new Promise((resolve, reject) => {
      duplex = stage.start(() =>
        dispatcher.pipeline(optionsFor(stage, undefined), (response) => {
          noteHead(stage, response)
          resolve(undefined)
          return response.body.on('error', () => {}).pipe(new PassThrough())
        }),
      )
      upload.on('error', (error) => duplex.destroy(error)).pipe(duplex.on('error', reject))
    })
    await stage.read(duplex)
  },
}

interface HandlerCase extends UndiciCase {
  dialect: 'legacy' | 'current'
  /** What the handler does, and in which of its callbacks. */
  reaction: 'nothing' | 'pause' | 'pause and resume' | 'abort' | 'abort with a reason' | 'throw'
  at: 'start' | 'head' | 'data' | 'end'
}

const viaHandler: Subject<HandlerCase> = {
  client: 'undici',
  call(stage) {
    const { dialect, reaction, at } = stage.testCase
    const dispatcher = dispatcherFor(stage)
    const chunks: Buffer[] = []
    const heard = new Set<string>()
    let controls: { pause(): void; resume(): void; abort(reason?: Error): void }
    let paused = false

    return new Promise((resolve, reject) => {
      const reactions = {
        nothing() {},
        pause() {
          controls.pause()
          void settle().then(() => controls.resume())
        },
        'pause and resume': () => (controls.pause(), controls.resume()),
        abort: () => controls.abort(),
        'abort with a reason': () => controls.abort(stage.reason),
        throw() {
          throw stage.reason
        },
      }
      // How a body is cut into chunks is chance, so only the first callback of each kind is noted.
      const hear = (event: HandlerCase['at']) => {
        if (heard.has(event)) return
        heard.add(event)
        if (event !== 'start') stage.note('callbacks', event)
        if (event === at) reactions[reaction]()
      }
      const head = (statusCode: number, headers: unknown) => {
        noteHead(stage, { statusCode, headers })
        if (statusCode >= 200) hear('head')
      }
      const data = (chunk: Buffer) => (chunks.push(chunk), hear('data'))
      const end = (trailers: unknown) => {
        stage.note('body', describeBytes(Buffer.concat(chunks)))
        stage.note('trailers', JSON.stringify(trailers))
        resolve()
        hear('end')
      }
      const fail = (error: Error) => (stage.note('callbacks', error), reject(error))

      // undici 7's `compose()` respells and merges a legacy handler's headers, which ours spares it.
      const fromRaw = (raw: Buffer[]) =>
        stage.testCase.attached === 'wrapper'
          ? raw.map(String)
          : headerRecord(raw.map(String).map((text) => text.replaceAll(',', ', ')))
      let resume = () => {}
      const legacy = {
        onConnect(abort) {
          controls = { abort, pause: () => (paused = true), resume: () => ((paused = false), resume()) }
          hear('start')
        },
        onHeaders: (status, raw, resumeBody) => ((resume = resumeBody), head(status, fromRaw(raw)), !paused),
        onData: (chunk) => (data(chunk), !paused),
        onComplete: end,
        onError: fail,
      }
      const current = {
        onRequestStart: (controller) => ((controls = controller), hear('start')),
        onResponseStart: (_controller, status, headers) => head(status, headers),
        onResponseData: (_controller, chunk) => data(chunk),
        onResponseEnd: (_controller, trailers) => end(trailers),
        onResponseError: (_controller, error) => fail(error),
      }
      const options = { ...optionsFor(stage, stage.body(new undici.FormData())), signal: undefined }
      const accepted = dispatcher.dispatch(options, (dialect === 'legacy' ? legacy : current) as never)
      // We start a handler at dispatch, so one that stops there never reaches the dispatcher.
      if (at !== 'start' || !/abort|throw/.test(reaction)) stage.note('accepted', accepted)
    })
  },
}

function anyHandlerCase(dice: Dice): HandlerCase {
  const dialects = { 6: ['legacy'], 7: ['legacy', 'current'], 8: ['current'] } as const
  const drawn = anyUndiciCase(dice, { interruption: undefined })
  const reaction = dice.pick(['nothing', 'pause', 'pause and resume', 'abort', 'abort with a reason', 'throw'] as const)
  const at = dice.pick(['start', 'head', 'data', 'end'] as const)
  // What a handler throws ends the call. Bare, a retry interceptor would resend the request on account of it, and at
  // the start undici would forget to close the upload.
  const bareMishandlesThrow =
    (drawn.attached === 'above' && drawn.neighbour === 'retry') || (at === 'start' && drawn.body === 'stream')
  // Over HTTP/2, an abort corrupts the queue of undici 6. And a handler that stops at the start is gone before any
  // protocol is known, so its upload is closed as HTTP/1.1 does it: without the error.
  if (/abort|throw/.test(reaction) && (undiciMajor === 6 || (at === 'start' && drawn.body === 'stream')))
    drawn.protocol = 'http/1.1'
  return {
    ...drawn,
    dialect: dice.pick([...dialects[undiciMajor]]),
    reaction: reaction === 'throw' && bareMishandlesThrow ? 'abort with a reason' : reaction,
    at,
  }
}

// Each play has its own limit, and the count of cases can be raised.
describe('undici sends and gives back what it does bare', { timeout: 0 }, () => {
  const streaming = (dice: Dice) => anyUndiciCase(dice, { api: 'streaming' })

  test('through request(), beside an interceptor', () => expectSameOnCases(viaRequest, 60, streaming))

  test('through stream()', () => expectSameOnCases(viaStream, 40, streaming))

  test('through pipeline()', () =>
    expectSameOnCases(viaPipeline, 40, (dice) =>
      anyUndiciCase(dice, { api: 'streaming', method: dice.pick(['PUT', 'POST']), body: 'stream' }),
    ))

  test('to a handler that pauses, aborts or throws', () => expectSameOnCases(viaHandler, 80, anyHandlerCase))
})
