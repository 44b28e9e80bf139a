// An application whose HTTP/2 session is open before forbear has seen any. It aborts an upload when its input closes.
import { once } from 'node:events'
import { undiciDispatcher } from '@forbear/undici'

const [name, url, ca] = process.argv.slice(2)
const undici = await import(name)
const agent = new undici.Agent({ allowH2: true, connections: 1, connect: { ca } })
await (await undici.fetch(url, { dispatcher: agent })).text()

const controller = new AbortController()
const body = new ReadableStream({ start: (source) => source.enqueue(Buffer.from('half, ')) })
const options = { method: 'POST', body, duplex: 'half', signal: controller.signal }
undici.fetch(url, { ...options, dispatcher: undiciDispatcher(agent) }).catch(() => {})
await once(process.stdin.resume(), 'end')
controller.abort()
