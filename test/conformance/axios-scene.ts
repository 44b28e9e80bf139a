// A scene whose client is an axios instance, pointed at the scripted server.
import axios from 'axios'
import type { ClientKind } from './clients.js'
import { eachClient } from './harness.js'
import { test as base } from './transport/listeners.js'

export const isAxios17 = axios.VERSION.startsWith('1.7.')

export const test = base.extend<{ setUp: (kind: ClientKind, script: any, options?: object) => Promise<any> }>({
  setUp: ({ scene }, use) =>
    use(async (kind, script, options) => {
      const made = await scene(kind, script, options)
      made.client.instance.defaults.baseURL = `${made.server.url}/v1`
      return { ...made, api: made.client.instance }
    }),
})

/** Declares the same tests for the http and the fetch adapter. */
export const eachAdapter = (declare: (kind: ClientKind) => void) =>
  eachClient(declare, ({ adapter }) => adapter === 'axios')
