import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readTimeAfterUpload, readTimeLeft } from '../src/deadline-headers.js'

const OURS = 'x-request-timeout-ms'
const GRPC = 'grpc-timeout'
const ENVOY = 'x-envoy-expected-rq-timeout-ms'

/** The limit of a request with no body. */
const read = (headers) => Math.min(readTimeLeft(headers), readTimeAfterUpload(headers))

test.for([
  [OURS, '1500', 1_500],
  [OURS, '007', 7],
  [OURS, '12.9', 12],
  [OURS, '0', 0],
  [OURS, '2147483647', 2_147_483_647],
  [ENVOY, '15000', 15_000],
  [GRPC, '2H', 7_200_000],
  [GRPC, '3M', 180_000],
  [GRPC, '4S', 4_000],
  [GRPC, '250m', 250],
  [GRPC, '250000u', 250],
  [GRPC, '99999999n', 99],
  [GRPC, '999u', 0],
  [GRPC, '0S', 0],
] as const)('%s: %s leaves %i ms', ([name, value, ms]) => {
  expect(read({ [name]: value })).toBe(ms)
})

const malformed = ['', 'soon', '-5', '+5', '1e3', '0x10', 'NaN', 'Infinity', '1,000', '5 5', '.5', '5ms', '5s', '٥']

test.for([
  ...[OURS, GRPC, ENVOY].flatMap((name) => malformed.map((value) => [name, value])),
  [OURS, '5S'],
  [GRPC, '5'],
  [GRPC, 'S'],
  [GRPC, '1.5S'],
  [GRPC, '123456789n'],
])('%s: %j is malformed, and sets no limit', ([name, value]) => {
  expect(read({ [name!]: value })).toBe(Infinity)
})

test('a time too long for any timer sets no limit', () => {
  for (const headers of [{ [OURS]: '2147483648' }, { [ENVOY]: '9'.repeat(8_000) }, { [GRPC]: '99999999H' }]) {
    expect(read(headers)).toBe(Infinity)
  }
})

test('Envoy’s 0 means no timeout, not no time', () => {
  expect(read({ [ENVOY]: '0' })).toBe(Infinity)
})

test('of several headers, or of one sent twice, the shortest that can be read wins', () => {
  expect(read({ [OURS]: '900', [GRPC]: '1S', [ENVOY]: '800' })).toBe(800)
  expect(read({ [OURS]: 'soon', [GRPC]: '1S' })).toBe(1_000)
  expect(read({ [OURS]: '900, 700, soon' })).toBe(700)
  expect(read({ [GRPC]: ['2S', '1S'] })).toBe(1_000)
})

test('any text gives a whole number that a timer can take, or no limit', () => {
  const text = fc.oneof(fc.string(), fc.stringMatching(/^[\d., ]{0,14}[HMSmun]?$/))
  const property = fc.property(fc.constantFrom(OURS, GRPC, ENVOY), text, (name, value) => {
    const ms = read({ [name]: value })
    return ms === Infinity || (Number.isInteger(ms) && ms >= 0 && ms < 2 ** 31)
  })
  expect(fc.check(property, { seed: 1, numRuns: 2_000 }).counterexample).toBeNull()
})
