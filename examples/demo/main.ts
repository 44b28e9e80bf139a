// `npm run demo`: undici, got and axios against failing servers, with no retries, with a plain loop and with forbear.
import { createPolicy } from 'forbear'
import { blip, BUSY, flaky, lostPayment, outage, QUIET } from './scenarios.js'
import { bare, clientNames, type Send, withForbear, withThreeTries } from './setups.js'
import { header, heading, percent, row } from './table.js'

// Default options, plus one fact that forbear cannot know: the payment API honours idempotency keys.
const policy = createPolicy({ routes: [{ match: { pathPrefix: '/payments' }, idempotencyKey: true }] })

const setups = { 'bare client': bare(), 'three tries': withThreeTries(), forbear: withForbear(policy) }

/** Runs a scenario for every setup at once, each against a server of its own. */
function sideBySide<Result>(scenario: (send: Send) => Promise<Result>): Promise<Result[]> {
  return Promise.all(Object.values(setups).map(scenario))
}

console.log(`undici, got and axios take turns to send ${BUSY} calls a second to local servers.`)
console.log('"Three tries" is a plain loop that waits 0.5 s, then 1 s. All figures are live.')
header(Object.keys(setups))

heading('A flaky server: 30% of attempts fail')
row('calls that succeed', await sideBySide(flaky), ({ successRate }) => percent(successRate))

heading('\nA blip: everything fails for one second')
for (const [name, perSecond] of Object.entries({ busy: BUSY, quiet: QUIET })) {
  const blips = await sideBySide((send) => blip(send, perSecond))
  row(`calls saved when ${name}, at ${perSecond} a second`, blips, ({ successRate }) => percent(successRate))
}

heading('\nAn outage: everything fails')
const outages = await sideBySide(outage)
const { quota } = policy.snapshot().origins.find(({ origin }) => origin === outages.at(-1)!.origin)!
row('load on the server', outages, ({ attempts, calls }) => `${(attempts / calls).toFixed(2)}x`)
for (const client of clientNames) row(`retries sent by ${client}`, outages, ({ retriesBy }) => retriesBy(client))

heading('\nA payment whose response is lost')
const payments = await sideBySide(lostPayment)
row('times the card is charged', payments, ({ timesCharged }) => Number(timesCharged.toFixed(1)))
row('callers that get their receipt', payments, ({ successRate }) => percent(successRate))

const { attempts, calls } = outages.at(-1)!
console.log(`
Under forbear the three clients pay for retries from one quota, which successes
refill. In the outage they ran its ${quota!.capacity} tokens down to ${Math.floor(quota!.tokens)} and then only probed the
server: ${attempts - calls} retries between them for ${calls} calls. The code is in examples/demo/.`)
