// Real libraries under `--import forbear/auto`, against loopback fakes, with the same library bare as the oracle.
import { type FaultyServer, type Script, startFaultyServer } from '@forbear/testing'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { createProject } from '../register/project.js'
import type { Job, JobResult } from './sdks-app.js'

/** Each with the requests that it sends by itself in an outage. */
const libraries: Record<Job['library'], number> = {
  openai: 3,
  'stripe over node:http': 3,
  'stripe over fetch': 3,
  '@octokit/rest': 1,
  '@aws-sdk/client-s3': 3,
  gaxios: 1,
  'gaxios with retry': 4,
  'node-fetch': 1,
  superagent: 1,
  ky: 3,
  got: 3,
  axios: 1,
  "NestJS's HttpModule": 1,
}
const names = Object.keys(libraries) as Job['library'][]

/** These say in their headers that they retry. */
const recognised: Job['library'][] = [
  'openai',
  'stripe over node:http',
  'stripe over fetch',
  '@aws-sdk/client-s3',
  'got',
]

const headers = { 'content-type': 'application/json' }
const ok = { headers, body: '{"id":"1"}' }
const unavailable = { status: 503, headers, body: '{"error":{"message":"unavailable"}}' }

const scenarios = {
  blip: { action: 'read', script: [unavailable, unavailable, ok] },
  outage: { action: 'read', script: [unavailable] },
  'refused write': { action: 'write', script: [unavailable] },
  'reset write': { action: 'write', script: [{ fault: 'reset' }] },
  slow: { action: 'slowRead', script: [{ ...ok, delayMs: 11_000 }, ok] },
} satisfies Record<string, { action: Job['action']; script: Script }>

type Scenario = keyof typeof scenarios
type Results = (library: Job['library'], scenario: Scenario) => JobResult & { requests: number }

const project = await createProject()
const servers: FaultyServer[] = []

/** One process, with a server of its own for each library in each scenario. */
async function runAll(entries: string[], chosen: Scenario[], among = names): Promise<Results> {
  const cases = among.flatMap((library) => chosen.map((scenario) => ({ library, scenario })))
  const own = await Promise.all(cases.map(({ scenario }) => startFaultyServer(scenarios[scenario].script)))
  servers.push(...own)
  const jobs = cases.map(({ library, scenario }, i) => ({
    library,
    action: scenarios[scenario].action,
    url: own[i].url,
  }))
  const env = { JOBS: JSON.stringify(jobs), HOME: project.directory, AWS_EC2_METADATA_DISABLED: 'true' }
  const flags = entries.flatMap((entry) => ['--import', entry])
  const source = await project.compile(new URL('sdks-app.ts', import.meta.url))
  const { code, stdout, stderr } = await project.run(source, { flags, env, timeoutMs: 110_000 })
  if (code !== 0) throw new Error(`The application ended with ${String(code)}:\n${stderr}`)
  const results: JobResult[] = JSON.parse(stdout)
  return (library, scenario) => {
    const index = cases.findIndex((each) => each.library === library && each.scenario === scenario)
    return { ...results[index], requests: own[index].requests.length }
  }
}

let auto: Results, bare: Results, registered: Results

beforeAll(async () => {
  ;[auto, bare, registered] = await Promise.all([
    runAll(['forbear/auto'], Object.keys(scenarios) as Scenario[]),
    runAll([], ['outage', 'refused write', 'reset write']),
    runAll(['forbear/auto', 'forbear/register'], ['slow'], ['@octokit/rest', 'axios']),
  ])
}, 120_000)

afterAll(async () => {
  await Promise.all(servers.map((server) => server.close()))
  project.remove()
})

describe.for(names)('%s', (library) => {
  test.for(Object.keys(scenarios) as Scenario[])('the policy sees each request once: %s', (scenario) => {
    const { attempts, requests } = auto(library, scenario)
    expect(requests).toBeGreaterThan(0)
    expect(attempts.reduce((sum, each) => sum + each, 0)).toBe(requests)
  })

  test('a read recovers from 503, 503, 200', () => {
    expect(auto(library, 'blip')).toMatchObject({ succeeded: true, requests: 3 })
  })

  test('an outage gets two more requests than from the bare library, or none if its loop is recognised', () => {
    expect(bare(library, 'outage')).toEqual({ succeeded: false, attempts: [], requests: libraries[library] })
    const { succeeded, requests } = auto(library, 'outage')
    expect(succeeded).toBe(false)
    expect(requests).toBe(libraries[library] + (recognised.includes(library) ? 0 : 2))
  })

  test.for(['refused write', 'reset write'] as const)('a %s is sent exactly as often as bare', (scenario) => {
    expect(auto(library, scenario)).toMatchObject({ succeeded: false, requests: bare(library, scenario).requests })
  })

  test('a read that takes 11 s finishes in one request', () => {
    expect(auto(library, 'slow')).toMatchObject({ succeeded: true, requests: 1 })
  })
})

test('with register too, the usual limit cuts a slow read over fetch, but not one over node:http', () => {
  expect(registered('@octokit/rest', 'slow')).toEqual({ succeeded: true, attempts: [2], requests: 2 })
  expect(registered('axios', 'slow')).toEqual({ succeeded: true, attempts: [1], requests: 1 })
})
