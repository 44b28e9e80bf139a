// What only got has: its promise's methods and events, its streams, hooks, options and pagination.
import { once } from 'node:events'
import http from 'node:http'
import net from 'node:net'
import { Readable, Writable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { gotHooks } from '@forbear/got'
import got from 'got'
import { describe, test } from 'vitest'
import { isGot16 } from '../conformance/clients.js'
import type { Dice } from '../soak/dice.js'
import { answers } from './answers.js'
import { isStreamed } from './bodies.js'
import { anyCase, type Case } from './cases.js'
import { expectSameOnCases, type Subject } from './compare.js'
import { describeBytes, withoutChance } from './describe.js'
import type { Stage } from './stage.js'

type GotCase = Case & { feature: keyof typeof features; use: string }
type GotStage = Stage<GotCase>

const fail = () => Promise.reject(new Error('the hook failed'))
const invented = () =>
  Object.assign(Readable.from([Buffer.from('invented')]), { statusCode: 200, headers: {}, complete: true })

/** Options that change how a call goes. Each hook that runs for every attempt notes only its first. */
const features = {
  none: () => ({}),
  'every hook': (stage: GotStage) => ({ hooks: watchfulHooks(stage) }),
  'async hook': () => ({
    hooks: { beforeRequest: [({ headers }) => nextTurn().then(() => void (headers.signed = 'yes'))] },
  }),
  'hook that answers': () => ({ hooks: { beforeRequest: [invented] } }),
  'failing beforeRequest': () => ({ hooks: { beforeRequest: [fail] } }),
  'failing beforeRedirect': () => ({ hooks: { beforeRedirect: [fail] } }),
  'failing afterResponse': () => ({ hooks: { afterResponse: [fail] } }),
  'replaced error': () => ({ hooks: { beforeError: [(error) => new RangeError('replaced', { cause: error })] } }),
  'replaced body': () => ({ hooks: { afterResponse: [(response) => Object.assign(response, { body: 'replaced' })] } }),
  'no throwing': () => ({ throwHttpErrors: false }),
  'no redirects': () => ({ followRedirect: false }),
  'rewritten methods': () => ({ methodRewriting: true }),
  'no decompression': () => ({ decompress: false }),
  'body only': () => ({ resolveBodyOnly: true }),
  json: () => ({ responseType: 'json' }),
  cache: () => ({ cache: new Map() }),
  cookies: () => ({ cookieJar: { setCookie: async () => {}, getCookieString: async () => 'jar=1' } }),
  timeouts: () => ({ timeout: { request: 60_000, socket: 60_000 } }),
}

function watchfulHooks(stage: GotStage) {
  const repeats = answers[stage.testCase.answer].transient
  const note = (text: string) => void stage.note('hooks', withoutChance(text))
  return {
    init: [() => note('init')],
    beforeRequest: [({ method, url }, context) => void (context.retryCount || note(`beforeRequest ${method} ${url}`))],
    beforeRedirect: [({ method, url }, { statusCode }) => note(`beforeRedirect ${statusCode} ${method} ${url}`)],
    beforeRetry: [() => void (repeats || note('beforeRetry'))],
    afterResponse: [(response) => (response.retryCount || note(`afterResponse ${response.statusCode}`), response)],
    beforeError: [(error) => (note(`beforeError ${error.name}`), error)],
  }
}

function setUp(stage: GotStage) {
  const { testCase, policy, headers, signal, ca } = stage
  const agent = new http.Agent({ keepAlive: true })
  stage.afterwards(() => agent.destroy())
  const transport =
    testCase.protocol === 'h2' ? { http2: true, https: { certificateAuthority: ca } } : { agent: { http: agent } }
  const client: any = got.extend(transport, policy ? gotHooks(policy) : { retry: { limit: 0 } })
  return { client, options: { method: testCase.method, headers, signal, ...features[testCase.feature](stage) } }
}

/** Events of which each attempt has its own are compared only where there is one attempt. */
function watchEvents(stage: GotStage, emitter: any, perAttempt: string[], perCall: string[]): void {
  const repeats = answers[stage.testCase.answer].transient
  stage.watch('call', emitter, repeats ? perCall : [...perAttempt, ...perCall])
  for (const event of repeats || stage.testCase.interruption ? [] : ['uploadProgress', 'downloadProgress'])
    emitter.on(event, ({ percent }) => percent === 1 && (stage.seen[event] = ['complete']))
}

function noteResponse(stage: GotStage, response: any): void {
  const { statusCode, ok, url, requestUrl, redirectUrls, isFromCache, headers, timings } = response
  const fields = { statusCode, ok, url, requestUrl, redirectUrls, isFromCache, headers, timed: Boolean(timings) }
  stage.note('response', withoutChance(JSON.stringify(fields)))
}

function noteResult(stage: GotStage, result: any): void {
  if (result?.statusCode) noteResponse(stage, result)
  const body = result?.statusCode ? result.body : result
  const isBytes = typeof body === 'string' || body instanceof Uint8Array
  stage.note('result', [body?.constructor.name, isBytes ? describeBytes(body) : body])
}

const promises: Subject<GotCase> = {
  client: 'got',
  async call(stage) {
    const { client, options } = setUp(stage)
    const { use } = stage.testCase
    const body = stage.body()
    let call: any
    if (use === 'cancel') {
      const { abort } = stage.actions
      // Only got 14 has `cancel`.
      stage.actions.abort = () => (call?.cancel ? call.cancel() : abort())
    }
    stage.start(() => (call = client(stage.url, { ...options, body })))
    watchEvents(stage, call, ['request', 'response'], ['redirect'])
    noteResult(stage, await (['text', 'json', 'buffer'].includes(use) ? call[use]() : call))
  },
}

const pages: Subject<GotCase> = {
  client: 'got',
  async call(stage) {
    const { client, options } = setUp(stage)
    const turns = {
      'new options': () => ({ searchParams: { page: 2 } }),
      'the same options': ({ response }) => response.request.options,
    }
    const transform = ({ statusCode }) => [statusCode]
    const pagination = { transform, paginate: turns[stage.testCase.use], requestLimit: 3 }
    const body = stage.body()
    stage.note('items', await stage.start(() => client.paginate.all(stage.url, { ...options, body, pagination })))
  },
}

const resends: Subject<GotCase> = {
  client: 'got',
  async call(stage) {
    const { client, options } = setUp(stage)
    const afterResponse = [(_response, retry) => retry({ headers: { authorization: 'Bearer fresh' } })]
    // got's limit also bounds what a hook sends again.
    const resending = { ...options, body: stage.body(), hooks: { afterResponse }, retry: { limit: 1 } }
    noteResult(stage, await stage.start(() => client(stage.url, resending)))
  },
}

/** The ways to read a stream. */
const readers: Record<string, (stage: GotStage, stream: any) => Promise<unknown>> = {
  async iterate(stage, stream) {
    await once(stream, 'response')
    await stage.read(stream)
  },
  async 'pause and resume'(stage, stream) {
    const chunks: Buffer[] = []
    stage.actions['destroy the response'] = () => stream.destroy()
    stage.actions['fail the response'] = () => stream.destroy(stage.reason)
    stream.on('response', () => stage.reach('head'))
    stream.on('data', (chunk) => {
      chunks.push(chunk)
      stage.reach('mid-body')
      setImmediate(() => stream.resume(), stream.pause())
    })
    await Promise.race([once(stream, 'end'), once(stream, 'close')])
    if (stream.readableEnded) stage.note('body', describeBytes(Buffer.concat(chunks)))
  },
  async 'pipe to a server response'(stage, stream) {
    const outgoing = new http.ServerResponse(new http.IncomingMessage(new net.Socket()))
    outgoing.sendDate = false
    outgoing.assignSocket(
      new Writable({ highWaterMark: 1 << 24, write: (_chunk, _encoding, done) => done() }) as net.Socket,
    )
    stream.on('response', () => stage.reach('head')).once('data', () => stage.reach('mid-body'))
    stage.actions['destroy the response'] = () => stream.destroy()
    stage.actions['fail the response'] = () => stream.destroy(stage.reason)
    stream.pipe(outgoing)
    await Promise.race([once(stream, 'end'), once(stream, 'close')])
    stage.note('copied', [outgoing.statusCode, withoutChance(JSON.stringify(outgoing.getHeaders()))])
  },
}

const isHeld = ({ interruption }: Case) => interruption?.phase === 'head' || interruption?.phase === 'mid-body'

const streams = (upload: 'option' | 'pipe' | 'pipeline'): Subject<GotCase> => ({
  client: 'got',
  async call(stage) {
    const { client, options } = setUp(stage)
    const { method, use } = stage.testCase
    const body = stage.body()
    if (upload === 'option') Object.assign(options, { body })
    // Before it throws on a status, got reads the body to its end, which the server is holding back.
    if (isHeld(stage.testCase)) Object.assign(options, { throwHttpErrors: false })
    const stream = stage.start(() => client.stream(stage.url, options))
    watchEvents(stage, stream, ['request'], ['redirect', 'response', 'end', 'error', 'close'])
    // The two directions of a stream keep no order between them.
    stream.on('finish', () => stage.note('finish', true))
    stream.on('response', (response) => noteResponse(stage, response))
    if (upload === 'pipe') body.pipe(stream)
    else if (upload === 'pipeline') pipeline(body, stream).then(undefined, (error) => stage.note('upload', error))
    else if (body === undefined && method !== 'GET' && method !== 'HEAD') stream.end()
    try {
      await readers[use](stage, stream)
    } finally {
      const { isReadonly, isFromCache, requestUrl, redirectUrls } = stream
      const properties = { isReadonly, isFromCache, requestUrl, redirectUrls }
      // They describe the last attempt, which began at the redirect's target.
      const resumed = stage.testCase.redirect && answers[stage.testCase.answer].transient
      if (!resumed) stage.note('properties', withoutChance(JSON.stringify(properties)))
      // got sets it when the native request fails, which can be a moment after it has reported another error.
      await nextTurn()
      if (!answers[stage.testCase.answer].lost) stage.note('isAborted', stream.isAborted)
    }
  },
})

function cases(uses: string[], fixed: Partial<Case>, accepts = (_drawn: Case) => true) {
  return (dice: Dice): GotCase => {
    for (;;) {
      const feature = dice.pick(Object.keys(features) as GotCase['feature'][])
      const drawn = { ...anyCase(dice, fixed), feature, use: dice.pick(uses) }
      // A hook's answer comes in one piece, so it has no middle.
      if (drawn.feature === 'hook that answers' && drawn.interruption?.phase === 'mid-body') continue
      if (accepts(drawn) && !tripsBareGot(drawn)) return drawn
    }
  }
}

/** Cases in which got itself goes wrong, so that there is no right result to compare with. */
function tripsBareGot({ api, protocol, body, redirect, answer, feature, use, interruption }: GotCase): boolean {
  // got 16 may report a body that is not gzip as a reset.
  if (isGot16 && protocol === 'h2' && answer === 'not gzip') return true
  // Node throws out of band when got 16 cancels a form that it has begun to encode.
  if (isGot16) return body === 'form' && (interruption !== undefined || /answers|failing beforeRequest/.test(feature))
  // Earlier versions follow a redirect with an empty form, and send a request that was destroyed during a hook.
  if (body === 'form' && redirect) return true
  if (feature === 'async hook' && interruption?.phase === 'called') return true
  // Their cache cannot take a form, they copy `:status` as a header, and they fail a finished stream on a late abort.
  if (feature === 'cache' && body === 'form') return true
  if (protocol === 'h2' && use === 'pipe to a server response') return true
  return api === 'streaming' && interruption?.phase === 'after' && interruption.action.startsWith('abort')
}

/** Several requests share one body, and any of them could be taken for a retry. */
const repeatable = ({ body, answer }: Case) => !isStreamed(body) && body !== 'form' && !answers[answer].transient
/** `pipe` does not pass on the end of a source that is destroyed. */
const sourceLasts = ({ interruption }: Case) => !interruption?.action.endsWith('upload')
const reading = Object.keys(readers)

// Each play has its own limit, and the count of cases can be raised.
describe('got, attached and bare, is the same', { timeout: 0 }, () => {
  test('as a promise', () =>
    expectSameOnCases(promises, 50, cases(['await', 'text', 'json', 'buffer', 'cancel'], { api: 'buffered' })))

  test('across pages', () =>
    expectSameOnCases(pages, 15, cases(['new options', 'the same options'], { api: 'buffered' }, repeatable)))

  test('when a hook sends the request again', () =>
    expectSameOnCases(resends, 15, cases(['await'], { api: 'buffered' }, repeatable)))

  test('as a stream', () => expectSameOnCases(streams('option'), 50, cases(reading, { api: 'streaming' })))

  test.for(['pipe', 'pipeline'] as const)('as a stream that is fed by %s', (upload) => {
    const accepts = (drawn: Case) => drawn.method.startsWith('P') && (upload === 'pipeline' || sourceLasts(drawn))
    return expectSameOnCases(streams(upload), 20, cases(reading, { api: 'streaming', body: 'stream' }, accepts))
  })
})
