// The first copy of undici to load gives the process its global dispatcher, and the interceptors of one major version
// do not always work on the agent of another. So loading forbear must not put Node's own copy first.
import { afterAll, describe, expect, test } from 'vitest'
import { createProject, undicis } from './project.js'

const project = await createProject()
afterAll(() => project.remove())

describe.for(undicis)('with %s', (name) => {
  const source = `import undici from '${name}'
  console.log(undici.getGlobalDispatcher() instanceof undici.Agent)`

  test.concurrent.for(['', '/undici', '/register', '/auto', '/fetch', '/http', '/axios', '/testing'])(
    "after forbear%s, the global dispatcher is still that of the application's undici",
    async (entry) => {
      expect(await project.result(source, { flags: ['--import', `forbear${entry}`] })).toBe(true)
    },
  )
})

test('auto starts where there is no WebAssembly, without which the undici of Node 22 crashes as it loads', async () => {
  const flags = ['--jitless', '--import', 'forbear/auto']
  const { code, stdout } = await project.run('setTimeout(console.log, 100, "alive")', { flags })
  expect([code, stdout]).toEqual([0, 'alive\n'])
})
