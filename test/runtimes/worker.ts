// Takes orders over HTTP, so that calls overlap as they do in a service: each in an incoming request of its own.
import { call, type Order } from './program.js'

const worker = { fetch: async (request: Request) => Response.json(await call((await request.json()) as Order)) }
const { Bun, Deno } = globalThis as any
const hostname = '127.0.0.1'
const announce = ({ port }) => console.log(JSON.stringify({ port }))

if (Bun) announce(Bun.serve({ hostname, port: 0, idleTimeout: 0, ...worker }))
if (Deno) Deno.serve({ hostname, port: 0, onListen: announce }, worker.fetch)

// Bun would serve a default export a second time.
export default Bun ? {} : worker
