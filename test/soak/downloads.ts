// Downloads under `retry.resume` and `retry.bufferBytes`, from a server that cuts, stalls, and changes its files.
import { createPolicy } from '@forbear/core'
import { type ReceivedRequest, startFaultyServer, type Step } from '@forbear/testing'
import { type Client, clients } from '../conformance/clients.js'
import { fileOf } from '../conformance/file-server.js'
import { Dice } from './dice.js'
import { freeUnread, leftovers, onceQuiet } from './leftovers.js'

const CALLERS = 24
const UNSETTLED_AFTER_MS = 30_000
const BYTES = fileOf(400_000)
const FAULTS = { none: 40, truncate: 40, stall: 2, reset: 3, unavailable: 5, changed: 4, whole: 3, shifted: 3 }

function fileFor(seed: number, id: number, version: number): Buffer {
  const size = 2 + new Dice(seed, id).below(200_000)
  const start = new Dice(seed, id, version, 0).below(BYTES.length - size)
  return BYTES.subarray(start, start + size)
}

function answer(seed: number, id: number, number: number, { headers: asked }: ReceivedRequest): Step {
  const dice = new Dice(seed, id, number)
  const fault = dice.weighted(FAULTS)
  if (fault === 'unavailable') return 503
  if (fault === 'reset') return { fault }
  const version = fault === 'changed' ? number : 0
  const file = fileFor(seed, id, version)
  const from = fault === 'whole' ? undefined : /\d+/.exec(asked.range ?? '')?.[0]
  const first = from ? Math.max(0, Number(from) - Number(fault === 'shifted')) : 0
  const body = file.subarray(first)
  const part = from && { 'content-range': `bytes ${first}-${file.length - 1}/${file.length}` }
  const headers = { etag: `"${version}"`, 'content-length': String(body.length), ...part }
  const reply = { status: part ? 206 : 200, headers, body }
  return fault === 'truncate' || fault === 'stall' ? { ...reply, fault, afterBytes: dice.below(body.length) } : reply
}

function describe({ headers }: ReceivedRequest, step: Step): string {
  const sent = JSON.stringify(step, (key, value) => (key === 'body' ? undefined : value))
  return `${headers.range ?? 'no range'}: ${sent}`
}

/** Returns counts that must all be 0. */
export async function soakDownloads(seed: number, calls: number): Promise<Record<string, number>> {
  /** What each download in progress has asked for and been sent. */
  const requests = new Map<number, string[]>()
  const script = (request: ReceivedRequest) => {
    const id = Number(request.path.slice(1))
    const earlier = requests.get(id) ?? []
    const step = answer(seed, id, earlier.length + 1, request)
    requests.set(id, [...earlier, describe(request, step)])
    return step
  }
  const server = await startFaultyServer(script, { record: false })
  const policy = createPolicy({ timeout: { idleMs: 300 }, backoff: { baseMs: 2 }, quota: { maxWaitMs: 100 } })
  const seen = { altered: 0, unsettled: 0, ends: 0, resumed: 0, rebuffered: 0 }
  policy.on('call:end', () => seen.ends++)
  policy.on('resume', ({ result }) => (seen.resumed += Number(result === 'resumed')))
  policy.on(
    'attempt:end',
    ({ status, result }) => (seen.rebuffered += Number(status === 200 && result === 'transient')),
  )
  const shared = new AbortController().signal
  const callers = clients.map((kind) => ({ name: kind.name, ...kind.create(policy) }))

  async function download(client: Client & { name: string }, id: number, dice: Dice): Promise<void> {
    const retry = { resume: dice.percent(80), bufferBytes: dice.percent(40) && 1 + dice.below(150_000) }
    const signal = dice.percent(5) ? shared : undefined
    const stopsAt = dice.percent(5) ? dice.below(100_000) : Infinity
    const answer = await client.stream(`${server.url}/${id}`, { signal, forbear: { retry } })
    const { status, headers, body } = answer
    const file = status === 200 ? fileFor(seed, id, Number(JSON.parse(headers.etag))) : Buffer.of()
    let offset = 0
    const altered = () => {
      seen.altered++
      const title = `Download ${id} through ${client.name}, with ${JSON.stringify(retry)}, went wrong by byte ${offset}`
      console.error([title, ...(requests.get(id) ?? [])].join('\n  '))
    }
    for await (const chunk of body) {
      if (!file.subarray(offset, (offset += chunk.length)).equals(chunk)) return altered()
      if (offset > stopsAt) break
    }
    if (offset > stopsAt) freeUnread(answer)
    else if (offset !== file.length) altered()
  }

  let next = 0
  async function caller(): Promise<void> {
    for (let id; (id = next++) < calls; requests.delete(id)) {
      const dice = new Dice(seed, id, 0, 1)
      let timer: NodeJS.Timeout | undefined
      const late = new Promise((resolve) => (timer = setTimeout(() => resolve(seen.unsettled++), UNSETTLED_AFTER_MS)))
      await Promise.race([download(dice.pick(callers), id, dice).catch(() => {}), late])
      clearTimeout(timer)
    }
  }
  await Promise.all(Array.from({ length: CALLERS }, caller))
  await server.close()
  const left = await onceQuiet(() => leftovers(policy, shared))
  await Promise.all(callers.map((client) => client.close()))
  console.log(`${calls} downloads: ${seen.resumed} resumes, ${seen.rebuffered} buffered bodies that broke`)
  return {
    'downloads altered or wrongly joined': seen.altered,
    'downloads unsettled': seen.unsettled,
    'downloads without exactly one call:end': Math.abs(calls - seen.ends),
    'things left by downloads': Object.values(left).reduce((sum, count) => sum + count),
    'ways to mend a download that were never used': [seen.resumed, seen.rebuffered].filter((count) => !count).length,
  }
}
