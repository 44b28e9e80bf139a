// Makes the calls that JOBS lists, all at once, each through a real library with its own defaults.
import 'reflect-metadata'
import { GetObjectCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3'
import { HttpModule, HttpService } from '@nestjs/axios'
import { NestFactory } from '@nestjs/core'
import { Octokit } from '@octokit/rest'
import axios from 'axios'
import { getDefaultPolicy } from 'forbear'
import { request as gaxios } from 'gaxios'
import got from 'got'
import ky from 'ky'
import nodeFetch from 'node-fetch'
import OpenAI from 'openai'
import { firstValueFrom } from 'rxjs'
import Stripe from 'stripe'
import superagent from 'superagent'

export interface Job {
  library: keyof typeof libraries
  action: 'read' | 'slowRead' | 'write'
  url: string
}

export interface JobResult {
  succeeded: boolean
  /** The attempts of each call that the default policy saw. */
  attempts: number[]
}

type Action = (url: string) => Promise<unknown>

const nest = (await NestFactory.createApplicationContext(HttpModule, { logger: false })).get(HttpService)
const order = { item: 'book' }

const openai = (baseURL: string) => new OpenAI({ apiKey: 'dummy', baseURL })

function s3(endpoint: string) {
  const credentials = { accessKeyId: 'dummy', secretAccessKey: 'dummy' }
  return new S3Client({ endpoint, credentials, region: 'us-east-1', forcePathStyle: true })
}

function stripeOver(httpClient: ReturnType<typeof Stripe.createFetchHttpClient> | undefined) {
  function stripe(url: string) {
    const { hostname: host, port } = new URL(url)
    return new Stripe('sk_test_dummy', { host, port, protocol: 'http', telemetry: false, httpClient })
  }
  return {
    read: (url: string) => stripe(url).customers.retrieve('cus_1'),
    write: (url: string) => stripe(url).customers.create({ name: 'Ada' }),
  }
}

async function checked(pending: ReturnType<typeof nodeFetch>) {
  const response = await pending
  await response.text()
  if (!response.ok) throw new Error(`Status ${response.status}`)
}

const libraries = {
  openai: {
    read: (url) => openai(url).models.retrieve('model'),
    write: (url) => openai(url).chat.completions.create({ model: 'model', messages: [] }),
  },
  'stripe over node:http': stripeOver(undefined),
  'stripe over fetch': stripeOver(Stripe.createFetchHttpClient()),
  '@octokit/rest': {
    read: (baseUrl) => new Octokit({ baseUrl }).repos.get({ owner: 'a', repo: 'b' }),
    write: (baseUrl) => new Octokit({ baseUrl }).issues.create({ owner: 'a', repo: 'b', title: 'c' }),
  },
  '@aws-sdk/client-s3': {
    read: async (url) =>
      (await s3(url).send(new GetObjectCommand({ Bucket: 'bucket', Key: 'key' }))).Body!.transformToString(),
    write: (url) => s3(url).send(new PutObjectCommand({ Bucket: 'bucket', Key: 'key', Body: 'text' })),
  },
  gaxios: { read: (url) => gaxios({ url }), write: (url) => gaxios({ url, method: 'POST', data: order }) },
  'gaxios with retry': {
    read: (url) => gaxios({ url, retry: true }),
    write: (url) => gaxios({ url, retry: true, method: 'POST', data: order }),
  },
  'node-fetch': {
    read: (url) => checked(nodeFetch(url)),
    write: (url) => checked(nodeFetch(url, { method: 'POST', body: JSON.stringify(order) })),
  },
  superagent: { read: (url) => superagent.get(url), write: (url) => superagent.post(url).send(order) },
  ky: {
    read: (url) => ky(url).json(),
    // ky's own limit is 10 s, with or without forbear.
    slowRead: (url) => ky(url, { timeout: false }).json(),
    write: (url) => ky.post(url, { json: order }).json(),
  },
  got: { read: (url) => got(url), write: (url) => got.post(url, { json: order }) },
  axios: { read: (url) => axios(url), write: (url) => axios.post(url, order) },
  "NestJS's HttpModule": {
    read: (url) => firstValueFrom(nest.get(url)),
    write: (url) => firstValueFrom(nest.post(url, order)),
  },
} satisfies Record<string, { read: Action; slowRead?: Action; write: Action }>

const jobs: Job[] = JSON.parse(process.env.JOBS!)
const results: JobResult[] = jobs.map(() => ({ succeeded: false, attempts: [] }))

getDefaultPolicy().on('call:end', ({ origin, attempts }) => {
  results[jobs.findIndex(({ url }) => url === origin)].attempts.push(attempts)
})

for (const [index, { library, action, url }] of jobs.entries()) {
  const { read, write, slowRead = read }: { read: Action; slowRead?: Action; write: Action } = libraries[library]
  ;({ read, write, slowRead })[action](url).then(
    () => (results[index].succeeded = true),
    () => {},
  )
}

// So the report comes only if nothing is left to keep the process alive.
process.once('beforeExit', () => console.log(JSON.stringify(results)))
