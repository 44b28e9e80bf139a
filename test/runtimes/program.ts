// What runs in each runtime. It makes one call, and reports it as plain data.
import { addAxiosInterceptor } from '@forbear/axios'
import { createPolicy, isForbearError, outcomeOf, type Policy } from '@forbear/core'
import { SystemClock } from '@forbear/core/internal'
import { wrapFetch } from '@forbear/fetch'
import axios from 'axios'

const TEXT = 'Zoë pays 7'

function form() {
  const data = new FormData()
  data.set('name', TEXT)
  data.set('receipt', new Blob([TEXT], { type: 'application/pdf' }), 'receipt.pdf')
  return data
}

const bodies = {
  string: () => TEXT,
  bytes: () => new TextEncoder().encode(TEXT),
  blob: () => new Blob([TEXT], { type: 'text/plain' }),
  params: () => new URLSearchParams({ note: TEXT }),
  form,
  stream: () => new Blob([TEXT]).stream(),
  large: () => new Uint8Array(16 << 20),
  /** In Bun alone. */
  formWithFile() {
    const data = new FormData()
    data.set('config', (globalThis as any).Bun.file('receipt.txt'))
    return data
  },
}

export interface Order {
  url: string
  /** Default: `wrapFetch`. `bare` is the runtime's own `fetch`. */
  via?: 'bare' | 'wrapFetch' | 'axios' | 'execute'
  init?: RequestInit
  body?: keyof typeof bodies
  asRequest?: boolean
  options?: object
  /** Calls that give the same name share a policy. */
  policy?: string
  /** How many times faster than real time the policy's clock runs. */
  speed?: number
  /** `beforeAttempt` fetches this, and sends what it reads as a header. */
  tokenUrl?: string
  /** `auth.credential` fetches this. */
  credentialUrl?: string
  /** The response's body is uploaded here. */
  forwardTo?: string
  /** A failed response with this body is classified as transient. */
  retryOnText?: string
  abortOn?: 'retry' | 'response'
  /** `inspect` reports all that can be seen of the response. */
  read?: 'inspect' | 'cancel'
  /** Starts the call, and answers without waiting for it. */
  detach?: boolean
  /** Makes no call, and reports the policy's events so far. */
  events?: boolean
}

const policies = new Map<string | undefined, { policy: Policy; events: any[] }>()

function policyFor({ url, policy: name, options, speed, tokenUrl, credentialUrl, retryOnText }: Order) {
  if (name && policies.has(name)) return policies.get(name)!
  const beforeAttempt = async ({ headers }) => void (headers.token = await (await fetch(tokenUrl!)).text())
  const classify = async ({ response }: any) => ((await response.text()) === retryOnText ? 'transient' : undefined)
  const auth = { header: 'token', credential: async () => (await fetch(credentialUrl!)).text() }
  const policy = createPolicy({
    backoff: { baseMs: 5 },
    ...options,
    ...(speed && { clock: new SystemClock(speed) }),
    ...(retryOnText && { retry: { classify } }),
    ...(tokenUrl && { beforeAttempt }),
    ...(credentialUrl && { routes: [{ match: { origin: new URL(url).origin }, auth }] }),
  })
  const events: any[] = []
  for (const type of ['attempt:wait', 'call:end'] as const) policy.on(type, (event) => events.push({ ...event }))
  policies.set(name, { policy, events })
  return { policy, events }
}

export async function call(order: Order): Promise<any> {
  const { policy, events } = policyFor(order)
  if (order.events) return events
  const controller = new AbortController()
  const abort = () => controller.abort(new RangeError('no longer wanted'))
  if (order.abortOn === 'retry') policy.on('retry', () => setTimeout(abort))
  const result = send(order, policy, controller.signal, abort).catch((error: any) => ({
    error: { name: error.name, message: error.message, code: error.code, ours: isForbearError(error) },
    ...outcomeOf(error),
  }))
  return order.detach ? {} : result
}

async function send(order: Order, policy: Policy, signal: AbortSignal, abort: () => void) {
  const { url, via = 'wrapFetch' } = order
  const init = { ...order.init, signal, ...(order.body && { body: bodies[order.body](), duplex: 'half' as const }) }
  if (via === 'axios') {
    const instance = axios.create({ validateStatus: null, responseType: 'text' })
    addAxiosInterceptor(instance, policy)
    const response = await instance({ url, method: init.method, data: init.body, signal })
    return { status: response.status, body: response.data, ...outcomeOf(response) }
  }
  if (via === 'execute') {
    const operation = async ({ signal, attempt }) => {
      const response = await fetch(url, { signal })
      const result = { status: response.status, body: await response.text(), attempts: attempt }
      return response.ok ? result : Promise.reject(Object.assign(new Error('Bad status'), result))
    }
    return policy.execute(operation, { idempotent: true, signal })
  }
  const client = via === 'bare' ? fetch : wrapFetch(fetch, policy)
  const response = await (order.asRequest ? client(new Request(url, init)) : client(url, init))
  if (order.abortOn === 'response') abort()
  if (order.forwardTo)
    return (await fetch(order.forwardTo, { method: 'PUT', body: response.body, duplex: 'half' })).status
  if (order.read === 'inspect') return inspect(response)
  const body = await (order.read === 'cancel' ? response.body?.cancel() : response.text())
  return { status: response.status, redirected: response.redirected, url: response.url, body, ...outcomeOf(response) }
}

const attempt = (work: () => unknown) => (async () => work())().catch((error: Error) => error.name)

async function inspect(response: Response) {
  const fields = ({ status, statusText, ok, url, redirected, type, bodyUsed, headers }: Response) => ({
    status,
    statusText,
    ok,
    url,
    redirected,
    type,
    bodyUsed,
    headers: [...headers].filter(([name]) => name !== 'date'),
    cookies: headers.getSetCookie(),
  })
  const before = fields(response)
  const clone = response.clone()
  return {
    before,
    clone: fields(clone),
    isResponse: Object.getPrototypeOf(response) === Response.prototype,
    keys: Object.keys(response),
    setHeader: await attempt(() => response.headers.set('added', '1')),
    blob: await attempt(async () => {
      const blob = await clone.blob()
      return [blob.type, await blob.text()]
    }),
    byob: await attempt(async () => {
      const { value } = await response.body!.getReader({ mode: 'byob' }).read(new Uint8Array(1))
      return [...value!]
    }),
  }
}
