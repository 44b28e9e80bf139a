// One interface over every supported client, so that each behaviour is written once. It has no test-runner imports,
// so the soak and the benchmarks can use it too. Each client keeps its own defaults: only the shapes are evened out.
import { once } from 'node:events'
import http from 'node:http'
import https from 'node:https'
import type { LookupFunction } from 'node:net'
import { addAxiosInterceptor } from '@forbear/axios'
import { type Policy, withOverrides } from '@forbear/core'
import { wrapFetch } from '@forbear/fetch'
import { gotHooks } from '@forbear/got'
import { undiciDispatcher, undiciInterceptor } from '@forbear/undici'
import axios from 'axios'
import got from 'got'
import * as undici from 'undici'
import { nodeHttp } from './http-client.js'

export interface Call {
  method?: string
  headers?: Record<string, string>
  body?: any
  signal?: AbortSignal
  /** Overrides for this call, or `false` to bypass. `fetch` has no such key, so there they are ambient. */
  forbear?: any
  /** Options in the client's own words, passed as they are. */
  native?: object
}

interface Head {
  status: number
  /** Lower-cased names; repeated headers are joined with `, `. */
  headers: Record<string, string>
  /** What the client itself resolved with or, for a status that got or axios rejects, its error. */
  raw: any
}

export interface Answer extends Head {
  body: string
}

export interface StreamedAnswer extends Head {
  body: AsyncIterable<Uint8Array>
}

export interface Client {
  /** Resolves once a whole response has been read, whatever its status; otherwise rejects with the client's error. */
  request(url: string, call?: Call): Promise<Answer>
  /** Resolves at the response's headers. Leaving a `for await` over the body cancels it. */
  stream(url: string, call?: Call): Promise<StreamedAnswer>
  /** Destroys the client's connections. */
  close(): Promise<void>
  /** The dispatcher, got instance or axios instance underneath. */
  instance: any
}

export interface Transport {
  /** The most connections to one origin. axios's fetch adapter and `fetch` obey it too. */
  connections?: number
  /** Only for the clients that are built on undici. */
  pipelining?: number
  lookup?: LookupFunction
  ca?: string | Buffer
}

export interface ClientKind {
  name: 'undici' | 'fetch' | 'wrapFetch' | 'got' | 'axios http' | 'axios fetch' | 'node:http'
  adapter: 'undici' | 'fetch' | 'got' | 'axios' | 'http'
  /** With `null` for a policy, the bare client. */
  create(policy: Policy | null, transport?: Transport): Client
}

/** Whether its callers use `fetch` itself, with that function's ways: a response is never read before it is given. */
export const isFetch = ({ name }: ClientKind) => name === 'fetch' || name === 'wrapFetch'

export const undiciMajor = 'Dispatcher1Wrapper' in undici ? 8 : 'cacheStores' in undici ? 7 : 6
/** got does not say which version it is, but 15 changed this default. */
export const isGot14 = !got.defaults.options.retry.enforceRetryRules
export const isGot16 = got.defaults.options.retry.methods!.includes('QUERY' as never)
const fetchMajor = Number.parseInt(process.versions.undici!)
// Node's fetch speaks one handler dialect and only undici 7 takes both. undici 8 ships a bridge; 6 has none.
const fetchUndici: any = fetchMajor >= 8 && undiciMajor === 6 ? await import('undici8') : undici

const agentOptions = ({ connections, pipelining, ...connect }: Transport) => ({ connections, pipelining, connect })

/** A bare dispatcher that the running Node's own `fetch` accepts, and the agent to destroy afterwards. */
export function agentForFetch(transport: Transport = {}) {
  const agent = new fetchUndici.Agent(agentOptions(transport))
  const bridged = fetchMajor < 8 && undiciMajor === 8
  return { agent, dispatcher: bridged ? new fetchUndici.Dispatcher1Wrapper(agent) : agent }
}

export const followsRedirects = ({ name }: ClientKind) => name !== 'undici' && name !== 'node:http'

/** undici's `request` accepts only the FormData of its own copy. */
export const formDataFor = ({ name }: ClientKind) => (name === 'undici' ? new undici.FormData() : new FormData())

function nodeAgents({ connections, ...connect }: Transport) {
  const options = { keepAlive: true, maxSockets: connections, ...connect }
  const agents = { http: new http.Agent(options), https: new https.Agent(options) }
  return { agents, close: async () => Object.values(agents).forEach((agent) => agent.destroy()) }
}

function head(status: number, headers: Iterable<[string, unknown]>, raw: unknown): Head {
  const flat: Record<string, string> = {}
  for (const [name, value] of headers) flat[name] = [flat[name] ?? [], value].flat().join(', ')
  return { status, headers: flat, raw }
}

export async function readText(body: AsyncIterable<Uint8Array>): Promise<string> {
  const chunks = []
  for await (const chunk of body) chunks.push(chunk)
  return Buffer.concat(chunks).toString()
}

async function buffered(pending: Promise<StreamedAnswer>): Promise<Answer> {
  const answer = await pending
  return { ...answer, body: await readText(answer.body) }
}

async function* chunksOf(...chunks: Uint8Array[]) {
  yield* chunks
}

function createUndici(policy: Policy | null, transport: Transport = {}): Client {
  const agent = new undici.Agent(agentOptions(transport))
  const dispatcher = policy ? agent.compose(undiciInterceptor(policy)) : agent
  async function stream(url: string, { native, ...call }: Call = {}) {
    const response = await undici.request(url, { ...call, ...native, dispatcher })
    return { ...head(response.statusCode, Object.entries(response.headers), response), body: response.body }
  }
  return {
    stream,
    request: (url, call) => buffered(stream(url, call)),
    close: () => agent.destroy(),
    instance: dispatcher,
  }
}

/** fetch cancels an unread body once its Response is garbage collected, so each body keeps its Response. */
const responses = new WeakMap<object, Response>()

function fetchClient(
  { agent, dispatcher }: ReturnType<typeof agentForFetch>,
  send: (url: string, init: RequestInit) => Promise<Response>,
): Client {
  async function stream(url: string, { native, ...call }: Call = {}) {
    const response = await send(url, { duplex: 'half', dispatcher, ...call, ...native })
    if (response.body) responses.set(response.body, response)
    return { ...head(response.status, response.headers, response), body: response.body ?? chunksOf() }
  }
  return {
    stream,
    request: (url, call) => buffered(stream(url, call)),
    close: () => agent.destroy(),
    instance: dispatcher,
  }
}

function createFetch(policy: Policy | null, transport?: Transport): Client {
  const { agent, dispatcher: bare } = agentForFetch(transport)
  const dispatcher = policy ? undiciDispatcher(bare, policy) : bare
  return fetchClient({ agent, dispatcher }, (url, { forbear, ...init }) =>
    forbear === undefined ? fetch(url, init) : withOverrides(forbear, () => fetch(url, init)),
  )
}

function createWrapFetch(policy: Policy | null, transport?: Transport): Client {
  return fetchClient(agentForFetch(transport), policy ? wrapFetch(fetch, policy) : fetch)
}

function createGot(policy: Policy | null, transport: Transport = {}): Client {
  const { agents, close } = nodeAgents(transport)
  // Bare got retries by itself, which would make it useless as a picture of one attempt.
  const instance = got.extend({ agent: agents }, policy ? gotHooks(policy) : { retry: { limit: 0 } })
  const optionsOf = ({ forbear, native, ...call }: Call): any => ({
    ...call,
    ...(forbear !== undefined && { context: { forbear } }),
    ...native,
  })
  const headOf = (response: any, raw: unknown) => head(response.statusCode, Object.entries(response.headers), raw)

  async function request(url: string, call: Call = {}) {
    try {
      const response: any = await instance(url, optionsOf(call))
      return { ...headOf(response, response), body: response.body }
    } catch (error: any) {
      if (error.name !== 'HTTPError') throw error
      return { ...headOf(error.response, error), body: error.response.body }
    }
  }

  async function stream(url: string, call: Call = {}) {
    // A stream that throws on a status has no body to read, so that is turned off unless the call asks.
    const body = instance.stream(url, { throwHttpErrors: false, ...optionsOf(call) })
    // Without a body, got waits for one to be written.
    if (call.body === undefined && !body.writableEnded && !['GET', 'HEAD'].includes(call.method ?? 'GET')) body.end()
    const [response] = await once(body, 'response')
    // An error that comes before anyone reads is kept by the stream and thrown to the reader.
    body.on('error', () => {})
    return { ...headOf(response, response), body }
  }

  return { request, stream, close, instance }
}

function axiosClient(instance: any, policy: Policy | null, close: () => Promise<void>): Client {
  if (policy) addAxiosInterceptor(instance, policy)
  async function send(responseType: string, url: string, { body, native, ...call }: Call = {}) {
    const answer = (response: any, raw: unknown) => ({
      ...head(response.status, Object.entries(response.headers), raw),
      body: response.data ?? chunksOf(),
    })
    try {
      const response = await instance.request({ url, data: body, responseType, ...call, ...native })
      return answer(response, response)
    } catch (error: any) {
      // axios also attaches the response to the error for a body that was cut short.
      if (!String(error?.message).startsWith('Request failed with status code')) throw error
      return answer(error.response, error)
    }
  }
  return {
    request: (url, call) => send('text', url, call),
    stream: (url, call) => send('stream', url, call),
    close,
    instance,
  }
}

function createAxiosHttp(policy: Policy | null, transport: Transport = {}): Client {
  const { agents, close } = nodeAgents(transport)
  const instance = axios.create({ adapter: 'http', httpAgent: agents.http, httpsAgent: agents.https, proxy: false })
  return axiosClient(instance, policy, close)
}

function createAxiosFetch(policy: Policy | null, transport?: Transport): Client {
  const { agent, dispatcher } = agentForFetch(transport)
  return axiosClient(axios.create({ adapter: 'fetch', fetchOptions: { dispatcher } }), policy, () => agent.destroy())
}

function createNodeHttp(policy: Policy | null, transport: Transport = {}): Client {
  const { agents, close } = nodeAgents(transport)
  const { send, undo } = nodeHttp(policy, agents)
  async function stream(url: string, call?: Call) {
    const response = await send(url, call)
    return { ...head(response.statusCode!, Object.entries(response.headers), response), body: response }
  }
  return {
    stream,
    request: (url, call) => buffered(stream(url, call)),
    close: () => (undo(), close()),
    instance: agents,
  }
}

export const clients: readonly ClientKind[] = [
  { name: 'undici', adapter: 'undici', create: createUndici },
  { name: 'fetch', adapter: 'undici', create: createFetch },
  { name: 'wrapFetch', adapter: 'fetch', create: createWrapFetch },
  { name: 'got', adapter: 'got', create: createGot },
  { name: 'axios http', adapter: 'axios', create: createAxiosHttp },
  { name: 'axios fetch', adapter: 'axios', create: createAxiosFetch },
  { name: 'node:http', adapter: 'http', create: createNodeHttp },
]
