// Sends one failing read through each stack of layers, and prints what the server and each policy saw of it.
import http from 'node:http'
import axios, { type CreateAxiosDefaults } from 'axios'
import { createPolicy, getDefaultPolicy, type Policy } from 'forbear'
import { addAxiosInterceptor } from 'forbear/axios'
import { wrapFetch } from 'forbear/fetch'
import { gotHooks } from 'forbear/got'
import { interceptHttp } from 'forbear/http'
import { startFaultyServer } from 'forbear/testing'
import { undiciDispatcher, undiciInterceptor } from 'forbear/undici'
import got from 'got'
import nodeFetch from 'node-fetch'
import undici from 'undici'

export interface Seen {
  requests: number
  /** For each policy that heard of a call, the attempts of each. */
  calls: Record<string, number[]>
}

/** `inner` is for a layer that lies beneath the one with `policy`. `forbear` is the per-call key. */
type Stack = (url: string, layers: { policy: Policy; inner: Policy; forbear?: false }) => Promise<unknown>

const read = async (pending: Promise<{ text(): Promise<string> }>) => (await pending).text()

const viaAxios =
  (defaults: (inner: Policy) => CreateAxiosDefaults): Stack =>
  (url, { policy, inner, forbear }) => {
    const instance = axios.create({ validateStatus: null, ...defaults(inner) })
    addAxiosInterceptor(instance, policy)
    return instance(url, { forbear })
  }

const viaGot =
  (options: object): Stack =>
  (url, { policy, forbear }) =>
    got.extend(gotHooks(policy), options)(url, {
      throwHttpErrors: false,
      context: { forbear },
      retry: { backoffLimit: 1, noise: 0 },
    })

const stacks = {
  'undiciInterceptor over the global dispatcher': async (url, { policy, forbear }) => {
    const dispatcher = undici
      .getGlobalDispatcher()
      .compose(undici.interceptors.redirect({ maxRedirections: 1 }), undiciInterceptor(policy))
    return (await dispatcher.request({ origin: url, path: '/', method: 'GET', forbear })).body.text()
  },
  wrapFetch: (url, { policy, forbear }) => read(wrapFetch(fetch, policy)(url, { forbear })),
  'wrapFetch with a Request': (url, { policy, forbear }) =>
    read(wrapFetch(fetch, policy)(new Request(url), { forbear })),
  'wrapFetch twice': (url, { policy, inner, forbear }) =>
    read(wrapFetch(wrapFetch(fetch, inner), policy)(url, { forbear })),
  'wrapFetch over node-fetch': (url, { policy, forbear }) =>
    read(wrapFetch(nodeFetch, policy)(url, { forbear } as object)),
  "wrapFetch over undici's fetch and undiciDispatcher": (url, { policy, inner, forbear }) => {
    const dispatcher = undiciDispatcher(new undici.Agent(), inner)
    return read(wrapFetch(undici.fetch, policy)(url, { dispatcher, forbear } as object))
  },
  got: viaGot({}),
  'got with a request function': viaGot({ request: async (url: URL, options: object) => http.request(url, options) }),
  axios: viaAxios(() => ({})),
  'axios over fetch': viaAxios(() => ({ adapter: 'fetch' })),
  'axios over wrapFetch': viaAxios((inner) => ({ adapter: 'fetch', env: { fetch: wrapFetch(fetch, inner) } })),
  'axios over got': viaAxios((inner) => ({
    async adapter(config) {
      const client = got.extend(gotHooks(inner), { throwHttpErrors: false, retry: { backoffLimit: 1, noise: 0 } })
      const { statusCode: status, body: data } = await client(config.url!)
      return { status, data, statusText: '', headers: {}, config }
    },
  })),
} satisfies Record<string, Stack>

const settings = ['alone', 'redirected', 'observed', 'bypassed', 'inside execute'] as const

export type Setting = (typeof settings)[number]

function failAs503(): never {
  throw Object.assign(new Error('Unavailable'), { status: 503 })
}

async function see(stack: Stack, setting: Setting): Promise<Seen> {
  const headers = { connection: 'close' }
  const server = await startFaultyServer([{ status: 503, headers }])
  const front = await startFaultyServer([{ status: 302, headers: { ...headers, location: server.url } }])
  const made = (maxAttempts: number, observeOnly = false) =>
    createPolicy({ retry: { maxAttempts }, backoff: { baseMs: 1 }, observeOnly })
  const policies = {
    policy: made(2, setting === 'observed'),
    inner: made(5),
    outer: made(4),
    default: getDefaultPolicy(),
  }
  const calls: Seen['calls'] = {}
  const stops = Object.entries(policies).map(([name, policy]) =>
    policy.on('call:end', ({ attempts }) => (calls[name] ??= []).push(attempts)),
  )
  if (process.env.INTERCEPT) stops.push(interceptHttp(policies.inner))
  const layers = { ...policies, forbear: setting === 'bypassed' ? (false as const) : undefined }
  const send = () => stack(setting === 'redirected' ? front.url : server.url, layers)
  if (setting !== 'inside execute') await send()
  else await policies.outer.execute(() => send().then(failAs503), { idempotent: true }).catch(() => {})
  await Promise.all([server.close(), front.close()])
  for (const stop of stops) stop()
  return { requests: server.requests.length, calls }
}

const seen: Record<string, Record<string, Seen>> = {}
for (const setting of settings) {
  seen[setting] = {}
  for (const [name, stack] of Object.entries(stacks)) seen[setting][name] = await see(stack, setting)
}
console.log(JSON.stringify(seen))
