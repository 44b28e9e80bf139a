// The service of observe-then-switch-on.ts. It calls its dependencies through their SDKs, and knows nothing of forbear.
import { Octokit } from '@octokit/rest'
import OpenAI from 'openai'
import Stripe from 'stripe'

const { GITHUB_URL, OPENAI_URL, STRIPE_PORT, ORDERS } = process.env

const quiet = { debug() {}, info() {}, warn() {}, error() {} }
const github = new Octokit({ baseUrl: GITHUB_URL, log: quiet })
const openai = new OpenAI({ baseURL: OPENAI_URL, apiKey: 'dummy' })
const stripe = new Stripe('sk_test_dummy', { host: '127.0.0.1', port: STRIPE_PORT, protocol: 'http', telemetry: false })

async function takeOrder(id: number) {
  await github.repos.getLatestRelease({ owner: 'shop', repo: `product-${id}` })
  await openai.moderations.create({ input: `A note on order ${id}` })
  await stripe.paymentIntents.create({ amount: 1_999, currency: 'eur' })
}

let failed = 0
for (let id = 1; id <= Number(ORDERS); id++) await takeOrder(id).catch(() => failed++)
console.log(`${failed} of ${ORDERS} orders failed`)
