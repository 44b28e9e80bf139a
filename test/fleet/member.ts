// One process of a fleet. It makes the calls that its parent asks for, and exits by itself once it is let go.

import { setTimeout as sleep } from 'node:timers/promises'
import { createPolicy, type PolicyOptions } from '@forbear/core'
import { redisQuotaStore } from '@forbear/redis'
import { undiciInterceptor } from '@forbear/undici'
import { Agent, request } from 'undici'
import { plainClients } from '../../packages/redis/test/clients.js'

export interface Job {
  url: string
  /** When to make each call, in epoch milliseconds. */
  times: number[]
  /** Without it, the process keeps its quota to itself. */
  store?: { prefix?: string; timeoutMs?: number }
  options?: Omit<PolicyOptions, 'quota'> & { quota?: object }
}

export interface Report {
  failed: number
  /** Each `quota:store` event, in order. */
  availability: boolean[]
}

const [clientName, port] = process.argv.slice(2)
const { client, close } = await plainClients[clientName as keyof typeof plainClients](Number(port))

async function work({ url, times, store, options }: Job): Promise<Report> {
  const policy = createPolicy({
    ...options,
    quota: { ...options?.quota, store: store && redisQuotaStore(client, store) },
  })
  const availability: boolean[] = []
  policy.on('quota:store', ({ available }) => availability.push(available))
  // With no limit, a stall opens hundreds of connections, and accepting them stalls the server further.
  const dispatcher = new Agent({ connections: 16 }).compose(undiciInterceptor(policy))
  const statuses = await Promise.all(
    times.map(async (time, index) => {
      await sleep(Math.max(0, time - Date.now()))
      const response = await request(`${url}/${process.pid}/${time}/${index}`, { dispatcher }).catch(() => undefined)
      await response?.body.dump()
      return response?.statusCode
    }),
  )
  await dispatcher.close()
  return { failed: statuses.filter((status) => status !== 200).length, availability }
}

process.on('message', (job: Job) => void work(job).then((report) => process.send!(report)))
process.once('disconnect', close)
process.send!('ready')
