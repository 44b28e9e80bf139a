// What only axios has: its options, interceptors, transforms, progress events, and the config on what it gives back.
import http from 'node:http'
import { Readable } from 'node:stream'
import { addAxiosInterceptor } from '@forbear/axios'
import axios from 'axios'
import { describe, test } from 'vitest'
import { isAxios17 } from '../conformance/axios-scene.js'
import { agentForFetch } from '../conformance/clients.js'
import type { Dice } from '../soak/dice.js'
import { answers } from './answers.js'
import { anyCase, type Case } from './cases.js'
import { expectSameOnCases, type Subject } from './compare.js'
import { describeBytes, withoutChance } from './describe.js'
import { settle, type Stage } from './stage.js'

type AxiosCase = Case & { responseType: string | undefined; features: (keyof typeof features)[] }

/** Each adds to the call's config, or to the instance. */
const features = {
  params: () => ({ params: { list: [1, { at: new Date(0) }], word: 'größe' } }),
  'flat params': () => ({ params: { page: 2, none: null } }),
  'a serializer': () => ({ params: new URLSearchParams('a=1'), paramsSerializer: (params) => `${params}&b=2` }),
  auth: () => ({ auth: { username: 'user', password: 'secret' } }),
  'any status': () => ({ validateStatus: () => true }),
  'no status': () => ({ validateStatus: () => false }),
  'no redirects': () => ({ maxRedirects: 0 }),
  'no decompression': () => ({ decompress: false }),
  'a timeout': () => ({ timeout: 60_000 }),
  maxContentLength: () => ({ maxContentLength: 2_000 }),
  maxBodyLength: () => ({ maxBodyLength: 300 }),
  beforeRedirect: (stage: Stage) => ({
    beforeRedirect(options, { statusCode }) {
      once(stage, 'redirect', [statusCode, options.path, Object.keys(options.headers).sort()])
      options.headers['x-redirected'] = 'yes'
    },
  }),
  'a beforeRedirect that throws': (stage: Stage) => ({
    beforeRedirect() {
      throw stage.reason
    },
  }),
  progress: (stage: Stage) => ({
    onUploadProgress: ({ loaded, total }) => loaded === total && once(stage, 'uploaded', true),
    onDownloadProgress: ({ loaded, total }) => loaded === total && once(stage, 'downloaded', total),
  }),
  transforms: (stage: Stage) => ({
    transformRequest: [
      (data, headers) => (stage.note('steps', 'transformRequest'), headers.set('x-transformed', 'yes'), data),
      ...[axios.defaults.transformRequest!].flat(),
    ],
    transformResponse: [(data, _headers, status) => (stage.note('steps', `transformResponse ${status}`), data)],
  }),
  interceptors(stage: Stage, { interceptors }) {
    interceptors.request.use(async (config) => (stage.note('steps', 'request'), { ...config, mine: 'kept' }))
    interceptors.response.use(
      (response) => (stage.note('steps', 'response'), response),
      (error) => (stage.note('steps', 'error'), Promise.reject(error)),
    )
    return {}
  },
  CancelToken(stage: Stage) {
    const { token, cancel } = axios.CancelToken.source()
    stage.actions.abort = () => cancel()
    stage.actions['abort with a reason'] = () => cancel('enough')
    return { signal: undefined, cancelToken: token }
  },
  'no signal': (stage: Stage) => (stage.testCase.interruption?.action.startsWith('abort') ? {} : { signal: undefined }),
}

/** For what axios does for each attempt, which a retry is meant to repeat. */
function once(stage: Stage, name: string, value: unknown): void {
  if (!answers[stage.testCase.answer].transient || !stage.seen[name]) stage.note(name, value)
}

async function describeData(data: unknown): Promise<string> {
  const kind = data instanceof Object ? data.constructor.name : typeof data
  if (data instanceof Blob) return `${kind} ${describeBytes(await data.bytes())}`
  if (data instanceof ArrayBuffer || data instanceof Uint8Array) return `${kind} ${describeBytes(new Uint8Array(data))}`
  return `${kind} ${describeBytes(JSON.stringify(data) ?? '')}`
}

/** The http adapter adds these to the config's headers as it sends, and so with forbear to each attempt's copy. */
const ADDED_IN_SENDING = /^(?:user-agent|accept-encoding|content-length|content-type|authorization)$/i

function noteCall(stage: Stage, name: string, { config, request }: any, given: object): void {
  stage.note(`${name} request`, request && [request.constructor.name, request.method])
  if (!config) return
  stage.note(`${name} config`, {
    fields: Object.keys(config).sort().join(),
    replaced: Object.keys(given).filter((field) => config[field] !== given[field]),
    // A call that is cancelled before it reaches its adapter gives forbear no chance to put that back.
    adapter: request && String(config.adapter),
    headers: Object.entries(config.headers).filter(([header]) => !ADDED_IN_SENDING.test(header)),
  })
}

const subjectFor = (adapter: 'http' | 'fetch'): Subject<AxiosCase> => ({
  client: `axios ${adapter}`,
  async call(stage) {
    const { testCase, url, headers, signal, ca } = stage
    const httpAgent = new http.Agent({ keepAlive: true })
    const { agent, dispatcher } = agentForFetch({ ca, allowH2: true } as object)
    stage.afterwards(() => (httpAgent.destroy(), agent.destroy()))
    const overHttp2 = testCase.protocol === 'h2' && { httpVersion: 2 as const, http2Options: { ca } }
    const transport = adapter === 'http' ? { httpAgent, ...overHttp2 } : { fetchOptions: { dispatcher } }
    const instance = axios.create({ adapter, proxy: false, ...transport })
    if (stage.policy) addAxiosInterceptor(instance, stage.policy)

    const { method, responseType } = testCase
    const config: any = { url, method, headers, signal, responseType, data: stage.body() }
    for (const name of testCase.features) Object.assign(config, features[name](stage, instance))
    const response = await stage
      .start(() => instance.request(config))
      .catch((error) => {
        noteCall(stage, 'error', error, config)
        if (error.response?.data === undefined) throw error
        stage.note('status error', error)
        return error.response
      })

    noteCall(stage, 'response', response, config)
    stage.note('fields', Object.keys(response).sort().join())
    stage.note('head', [response.status, response.statusText, withoutChance(JSON.stringify(response.headers))])
    const { data } = response
    if (data instanceof Readable || data instanceof ReadableStream) {
      stage.note('stream', data.constructor.name)
      await stage.read(data as AsyncIterable<Uint8Array>)
    } else stage.note('body', await describeData(data))
    await settle()
  },
})

/**
 * Bare axios ignores an abort once it has rejected a status, and forbear ignores one once the whole body has arrived,
 * as that of a redirect has.
 */
function abortsLate({ answer, redirect, interruption }: Case): boolean {
  const abortsBody = interruption?.action.startsWith('abort') && /head|mid-body/.test(interruption.phase)
  return Boolean(abortsBody && (answers[answer].status >= 300 || redirect))
}

/** axios 1.7 has no HTTP/2 of its own, and its fetch adapter labels a form as URL-encoded. */
const isBrokenBare = (adapter: string, { protocol, body }: Case) =>
  isAxios17 && (adapter === 'http' ? protocol === 'h2' : body === 'form')

function axiosCase(dice: Dice, adapter: string): AxiosCase {
  let drawn = anyCase(dice)
  while (abortsLate(drawn) || isBrokenBare(adapter, drawn)) drawn = anyCase(dice)
  return {
    ...drawn,
    responseType: drawn.api === 'streaming' ? 'stream' : dice.pick([undefined, 'json', 'text', 'arraybuffer', 'blob']),
    features: (Object.keys(features) as AxiosCase['features']).filter(() => dice.percent(15)),
  }
}

describe.for(['http', 'fetch'] as const)('axios %s', (adapter) => {
  test('its own options and interceptors work as they do bare', { timeout: 0 }, () =>
    expectSameOnCases(subjectFor(adapter), 60, (dice) => axiosCase(dice, adapter)),
  )
})
