// Plays a case through the interface that all five clients share.
import axios from 'axios'
import { type ClientKind, formDataFor, type Transport } from '../conformance/clients.js'
import type { Subject } from './compare.js'
import { describeBytes, withoutChance } from './describe.js'

export const speaksHttp2 = ({ name }: ClientKind) =>
  name !== 'node:http' && (name !== 'axios http' || !axios.VERSION.startsWith('1.7.'))

/** got 16 falls back to HTTP/1.1 when it is given an agent for HTTPS. */
const http2Options = (ca: string) => ({
  got: { http2: true, agent: { https: undefined }, https: { certificateAuthority: ca } },
  'axios http': { httpVersion: 2, http2Options: { ca } },
})

export const genericSubject = (kind: ClientKind): Subject => ({
  client: kind.name,
  async call(stage) {
    const { testCase, url, headers, signal, ca } = stage
    const overHttp2 = testCase.protocol === 'h2'
    const client = kind.create(stage.policy, overHttp2 ? ({ ca, allowH2: true } as Transport) : {})
    stage.afterwards(() => client.close())

    const native = overHttp2 ? http2Options(ca)[kind.name] : undefined
    const call = { method: testCase.method, headers, body: stage.body(formDataFor(kind)), signal, native }
    const send = testCase.api === 'buffered' ? client.request : client.stream
    const { status, raw, body, ...answer } = await stage.start<ReturnType<typeof send>>(() => send(url, call))

    stage.note('status', status)
    stage.note('headers', withoutChance(JSON.stringify(answer.headers)))
    if (raw instanceof Error) stage.note('status error', raw)
    if (typeof body === 'string') stage.note('body', describeBytes(body))
    else await stage.read(body)
    stage.note('trailers', { ...raw.trailers })
  },
})
