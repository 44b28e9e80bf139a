import { setImmediate as nextTurn } from 'node:timers/promises'
import { addAxiosInterceptor } from '@forbear/axios'
import { createPolicy } from '@forbear/core'
import type { CreateAxiosDefaults } from 'axios'
import { BODY, type Variants } from './subject.js'

export const axiosVariants: Variants = variantsOver({})

export const axiosStub: Variants = variantsOver({
  adapter: (config) => nextTurn({ status: 200, statusText: 'OK', headers: {}, data: BODY, config }),
})

function variantsOver(defaults: CreateAxiosDefaults): Variants {
  const create = async () => (await import('axios')).default.create(defaults)
  return {
    async bare() {
      const client = await create()
      return (url) => client.get(url)
    },
    async forbear(options) {
      const client = await create()
      addAxiosInterceptor(client, createPolicy(options))
      return (url) => client.get(url)
    },
    async 'axios-retry'() {
      const client = await create()
      const { default: axiosRetry } = await import('axios-retry')
      axiosRetry(client)
      return (url) => client.get(url)
    },
  }
}
