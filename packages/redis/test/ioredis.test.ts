import { Redis } from 'ioredis'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { eventually, member, useRedis } from './harness.js'
import { lacksRedis } from './redis-server.js'

describe.skipIf(lacksRedis('the store on ioredis'))('ioredis', () => {
  const redis = useRedis()

  test('with lazyConnect it is left for the application to connect, with a warning, and is then used', async () => {
    const emit = vi.spyOn(process, 'emitWarning').mockImplementation(() => {})
    onTestFinished(() => emit.mockRestore())
    const client = new Redis({ host: '127.0.0.1', port: redis.server.port, lazyConnect: true })
    onTestFinished(() => client.disconnect())
    const { fail, quota, availability } = member(client)
    expect(await fail(2)).toBe(2)
    expect(client.status).toBe('wait')
    expect(emit.mock.calls.map(([message]) => message)).toEqual([expect.stringContaining('lazyConnect')])
    await client.connect()
    await eventually(() => (quota(), expect(availability).toEqual([false, true])))
    expect(await redis.tokens()).toBe(3)
  })
})
