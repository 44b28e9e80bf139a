import type { PolicyOptions } from '@forbear/core'
import { startFaultyServer } from '@forbear/testing'
import { byWorkers } from '../harness/load.js'
import { setUp, type Subject } from './index.js'
import { BODY, type Send } from './subject.js'

/**
 * Sets a subject up and runs its code once, so that compiling it does not pass for latency. The calls go to a server
 * of their own, and a policy keeps its state by origin, so the quota and the controls still start cold.
 */
export async function setUpWarm(subject: Subject, options?: PolicyOptions): Promise<Send> {
  const send = await setUp(subject, options)
  const server = await startFaultyServer([{ body: BODY }], { record: false })
  await byWorkers(8, 200, () => send(server.url))
  await server.close()
  return send
}
