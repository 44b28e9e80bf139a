// The unreliable side, in a process of its own so that its sockets, timers and memory are not counted as the client's.
import { once } from 'node:events'
import net from 'node:net'
import { gzipSync } from 'node:zlib'
import { type FaultyServer, type ReceivedRequest, startFaultyServer, type Step } from '@forbear/testing'
import { makeCertificate } from '../conformance/transport/certificate.js'
import { Dice } from './dice.js'
import { Ledger } from './ledger.js'
import { originNames, type Plan, planOf, responseBodyOf } from './plan.js'

const FAULTS = {
  unavailable: 25,
  throttle: 12,
  reject: 5,
  reset: 12,
  close: 8,
  truncate: 10,
  drip: 10,
  slow: 12,
  stall: 3,
  hang: 3,
}

const seed = Number(process.argv[2])
const ledger = new Ledger()
const served = Object.fromEntries(['healthy', ...Object.keys(FAULTS)].map((name) => [name, 0]))

function answer(request: ReceivedRequest): Step {
  const plan = planOf(seed, Number(request.path.slice(1)))
  const number = ledger.record(plan, request)
  const dice = new Dice(seed, plan.id, number)
  const fault = dice.percent(plan.origin === 'failing' ? 75 : 22) ? dice.weighted(FAULTS) : 'healthy'
  served[fault]++
  return stepFor(fault, plan, number, dice)
}

function stepFor(fault: keyof typeof FAULTS | 'healthy', plan: Plan, number: number, dice: Dice): Step {
  const text = responseBodyOf(plan, number)
  const body = plan.gzip ? gzipSync(text) : text
  const headers = { 'x-answer': String(number), ...(plan.gzip && { 'content-encoding': 'gzip' }) }
  const early = dice.percent(20)
  const status = dice.pick([200, 200, 503])
  switch (fault) {
    case 'healthy':
      return { headers, body }
    case 'unavailable':
      return { status: dice.pick([500, 502, 503, 504]), headers, body, early }
    case 'throttle':
      return {
        status: 429,
        headers: { ...headers, 'retry-after': dice.pick(['0', '0.01', '0.05', '3600']) },
        body,
        early,
      }
    case 'reject':
      return { status: dice.pick([400, 404, 409]), headers, body, early }
    case 'slow':
      return { headers, body, delayMs: dice.below(120) }
    case 'drip':
      return { fault, status, headers, body, intervalMs: 1 + dice.below(15), chunkBytes: Math.ceil(body.length / 4) }
    case 'stall':
    case 'truncate':
      return { fault, status, headers, body, afterBytes: dice.below(body.length) }
    default:
      return { fault, early }
  }
}

const tls = makeCertificate()
const servers: FaultyServer[] = []
const urls: Record<string, string> = {}
for (const name of originNames.filter((each) => each !== 'refusing')) {
  const options = { decideAt: 'headers', record: false, ...(name === 'secure' && { tls }) } as const
  servers.push(await startFaultyServer(answer, options))
  urls[name] = servers.at(-1)!.url
}

// Nothing listens on the local end of an open connection, and no other process can take that port.
const anchor = net.createServer().listen(0, '127.0.0.1')
await once(anchor, 'listening')
const { port } = anchor.address() as net.AddressInfo
const held = net.connect({ host: '127.0.0.1', localAddress: '127.0.0.1', port })
await once(held, 'connect')
urls.refusing = `http://127.0.0.1:${held.localPort}`

/** `unsent` lists the writes of which the client said that they certainly were not applied. */
function audit(unsent: number[]) {
  ledger.checkBodies()
  const violations = Object.entries(ledger.violations).map(([rule, ids]) => [rule, [...ids]] as const)
  return {
    served,
    openSockets: servers.reduce((sum, server) => sum + server.openSockets, 0),
    violations: {
      ...Object.fromEntries(violations),
      'writes wrongly reported as never applied': unsent.filter((id) => ledger.reached(id)),
    },
  }
}

export type Audit = ReturnType<typeof audit>

setInterval(() => ledger.checkBodies(), 250)
process.on('message', (unsent: number[]) => process.send!(audit(unsent)))
process.on('disconnect', () => process.exit())
process.send!({ urls, ca: tls.cert })
