// The same three HTTP clients, set up in three ways. `withForbear` is all that an application has to write.
import { setTimeout as sleep } from 'node:timers/promises'
import axios, { type AxiosInstance } from 'axios'
import type { Policy } from 'forbear'
import { addAxiosInterceptor } from 'forbear/axios'
import { gotHooks } from 'forbear/got'
import { undiciInterceptor } from 'forbear/undici'
import got, { type Got } from 'got'
import { Agent, type Dispatcher, request } from 'undici'

export const clientNames = ['undici', 'got', 'axios'] as const
export type ClientName = (typeof clientNames)[number]

/** Makes one call through one of the clients, and tells whether it succeeded. */
export type Send = (client: ClientName, method: 'GET' | 'POST', url: string) => Promise<boolean>

/** One attempt a call. */
export function bare(): Send {
  return callSites(new Agent(), got.extend({ retry: { limit: 0 } }), newAxios())
}

/** The loop that most code bases have somewhere: on any failure, wait and try again. */
export function withThreeTries(): Send {
  const send = bare()
  return async (...call) => {
    for (const waitMs of [500, 1000]) {
      if (await send(...call)) return true
      await sleep(waitMs)
    }
    return send(...call)
  }
}

/** One policy, registered on all three clients. */
export function withForbear(policy: Policy): Send {
  const dispatcher = new Agent().compose(undiciInterceptor(policy))
  const gotClient = got.extend(gotHooks(policy))
  const axiosClient = newAxios()
  addAxiosInterceptor(axiosClient, policy)
  return callSites(dispatcher, gotClient, axiosClient)
}

/** The application's calls, which are the same in every setup. */
function callSites(dispatcher: Dispatcher, gotClient: Got, axiosClient: AxiosInstance): Send {
  return async (client, method, url) => {
    try {
      if (client === 'got') return (await gotClient(url, { method })).statusCode === 200
      if (client === 'axios') return (await axiosClient(url, { method })).status === 200
      const { statusCode, body } = await request(url, { method, dispatcher })
      await body.dump()
      return statusCode === 200
    } catch {
      return false
    }
  }
}

/** The servers are local, so a proxy named in the environment must not get these calls. */
function newAxios(): AxiosInstance {
  return axios.create({ proxy: false })
}
