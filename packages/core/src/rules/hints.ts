import { parseDate } from './http-date.js'

type Headers = Readonly<Record<string, string>>

/** Longer values are no hint, which also bounds the time that any pattern here can take. */
const MAX_LENGTH = 256
/** No server asks for 31 years, so from here up a number is a moment, in epoch seconds or (times 1,000) milliseconds. */
const EPOCH_SECONDS = 1e9
/** A reset given as a moment is rounded down to the second, so going right then may still be too early. */
const RESET_MARGIN_MS = 1_000
/** OpenAI, and the APIs that copy it, count these apart. */
const ALLOWANCES = ['requests', 'tokens']

const NUMBER = String.raw`(\d+(?:\.\d+)?)`
const PLAIN = new RegExp(`^${NUMBER}$`)
const WITH_UNITS = new RegExp(`^(?=.)(?:${NUMBER}h)?(?:${NUMBER}m)?(?:${NUMBER}s)?(?:${NUMBER}ms)?$`)

/**
 * The wait in milliseconds that a `Retry-After` value asks for, or `undefined` if it is unreadable.
 * A date is measured from `now`: epoch milliseconds, or the response's own `Date` header. Default: the current time.
 */
export function parseRetryAfter(
  value: string | readonly string[] | null | undefined,
  now?: number | string | Date | null,
): number | undefined {
  const text: unknown = Array.isArray(value) ? value[0] : value
  const given = typeof now === 'string' ? serverTime(now, Date.now()) : Number(now ?? NaN)
  return typeof text === 'string' ? parseWait(text, Number.isFinite(given) ? given : Date.now(), 0) : undefined
}

/** The wait that a failed response asks for, from the first of its headers that gives one. */
export function readHint(status: number, headers: Headers, localNow: number): number | undefined {
  // Clocks differ, so a moment is measured on the server's own.
  const now = serverTime(headers.date, localNow)
  return (
    parseNumber(headers['retry-after-ms']) ??
    parseNumber(headers['x-ms-retry-after-ms']) ??
    parseNumber(headers['x-amz-retry-after']) ??
    parseWait(headers['retry-after'], now, 0) ??
    readReset(status, headers, now)
  )
}

/** Reset headers ride on ordinary responses too, so they are a hint only once the allowance is used up. */
function readReset(status: number, headers: Headers, now: number): number | undefined {
  const usedUp = (remaining: string | undefined): boolean =>
    remaining === undefined ? status === 429 : parseNumber(remaining) === 0
  const reset = (remaining: string | undefined, value: string | undefined): number | undefined =>
    usedUp(remaining) ? parseWait(value, now, RESET_MARGIN_MS) : undefined
  const field = (text: string, name: string): string | undefined =>
    text
      .split(/[;, ]/)
      .find((part) => part.startsWith(`${name}=`))
      ?.slice(name.length + 1)

  const combined = headers.ratelimit !== undefined && headers.ratelimit.length <= MAX_LENGTH ? headers.ratelimit : ''
  return (
    longest(combined.split(',').map((item) => reset(field(item, 'r'), field(item, 't')))) ??
    reset(field(combined, 'remaining'), field(combined, 'reset')) ??
    reset(headers['ratelimit-remaining'], headers['ratelimit-reset']) ??
    reset(headers['x-ratelimit-remaining'], headers['x-ratelimit-reset-after']) ??
    reset(headers['x-ratelimit-remaining'], headers['x-ratelimit-reset']) ??
    reset(headers['x-rate-limit-remaining'], headers['x-rate-limit-reset']) ??
    longest(ALLOWANCES.map((of) => reset(headers[`x-ratelimit-remaining-${of}`], headers[`x-ratelimit-reset-${of}`])))
  )
}

/** Of several allowances that are used up, the last to return decides. */
function longest(waits: (number | undefined)[]): number | undefined {
  const given = waits.filter((ms) => ms !== undefined)
  return given.length > 0 ? Math.max(...given) : undefined
}

function serverTime(date: string | undefined, fallback: number): number {
  return parseDate(firstValue(date), fallback) ?? fallback
}

/** Seconds, a duration with units, an epoch time or a date. `marginMs` is added to the last two. */
function parseWait(value: string | undefined, now: number, marginMs: number): number | undefined {
  const text = firstValue(value)
  const until = (moment: number | undefined): number | undefined =>
    moment === undefined ? undefined : Math.max(0, Math.round(moment + marginMs - now))
  const number = parseNumber(text)
  if (number !== undefined) {
    return number < EPOCH_SECONDS
      ? Math.round(number * 1000)
      : until(number < EPOCH_SECONDS * 1000 ? number * 1000 : number)
  }
  const units = WITH_UNITS.exec(text)
  if (!units) return until(parseDate(text, now))
  return Math.round(
    [3_600_000, 60_000, 1000, 1].reduce((sum, ms, index) => sum + ms * Number(units[index + 1] ?? 0), 0),
  )
}

function parseNumber(value: string | undefined): number | undefined {
  const text = firstValue(value)
  return PLAIN.test(text) ? Number(text) : undefined
}

/** Of a header that was sent twice, the first. The comma after a weekday does not end a value. */
function firstValue(value: string | undefined): string {
  if (value === undefined || value.length > MAX_LENGTH) return ''
  return (/^\s*(?:[a-z]{3,9}, )?[^,]*/i.exec(value)?.[0] ?? '').trim()
}
