import { clientNamed } from './harness.js'
import { test as base } from './transport/listeners.js'

/** `setUp` gives a scene with `got`, an instance under the policy whose `prefixUrl` is the server. */
export const test = base.extend<{ setUp: (script: any, options?: object) => Promise<any> }>({
  setUp: ({ scene }, use) =>
    use(async (script, options) => {
      const made = await scene(clientNamed('got'), script, options)
      return { ...made, got: made.client.instance.extend({ prefixUrl: made.server.url }) }
    }),
})
