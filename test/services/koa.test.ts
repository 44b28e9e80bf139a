import http from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { createPolicy } from '@forbear/core'
import { middleware } from '@forbear/server'
import Koa from 'koa'
import { expect } from 'vitest'
import { test } from './frameworks.js'

function serverOf(handler: Koa.Middleware) {
  const guard = middleware()
  const app = new Koa().use((context, next) => guard(context.req, context.res, next)).use(handler)
  app.silent = true
  const listener = app.callback()
  return http.createServer((request, response) => void listener(request, response))
}

test('Koa waits for a handler, which runs under the deadline', async ({ listen, timeLeft }) => {
  const service = await listen(
    serverOf(async (context) => {
      context.set('x-minutes', String(Math.ceil((await timeLeft()) / 60_000)))
      context.status = 201
    }),
  )
  const reply = await service.send({ 'x-request-timeout-ms': 120_000 })
  expect(reply).toMatchObject({ status: 201, headers: { 'x-minutes': '2' } })
})

test("a handler's error reaches Koa, whose answer is marked", async ({ listen }) => {
  const policy = createPolicy({ backoff: { baseMs: 0 } })
  const busy = () => Promise.reject(Object.assign(new Error('busy'), { status: 503 }))
  const service = await listen(serverOf(() => sleep(1).then(() => policy.execute(busy, { idempotent: true }))))
  expect(await service.send()).toMatchObject({ status: 503, headers: { 'x-should-retry': 'false' } })
})

test('Koa leaves the 504 of an expired request alone', async ({ listen }) => {
  const service = await listen(serverOf((context) => void (context.status = 201)))
  const reply = await service.send({ 'x-request-timeout-ms': 0 })
  expect(reply).toMatchObject({ status: 504, headers: { 'x-should-retry': 'false' } })
})

test('given to Koa as it is, the middleware says how to mount it', async ({ listen }) => {
  const errors: Error[] = []
  const listener = new Koa()
    .use(middleware() as never)
    .on('error', (error) => errors.push(error))
    .callback()
  await (await listen(http.createServer((request, response) => void listener(request, response)))).send()
  expect(errors).toMatchObject([{ message: expect.stringContaining('guard(ctx.req, ctx.res, next)') }])
})
