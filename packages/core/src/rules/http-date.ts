// `Date.parse` is no use here: it reads "-3" and "1.5" as dates in 2001, and zoneless dates as local time.

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ')
const TIME = String.raw`(?<hour>\d\d):(?<minute>\d\d)(?::(?<second>\d\d(?:\.\d+)?))?`
const ZONE = String.raw` ?(?:gmt|utc|z|(?<sign>[+-])(?<zoneHour>\d\d):?(?<zoneMinute>\d\d))?`
const FORMS = [
  // Sun, 06 Nov 2044 08:49:37 GMT, and Sunday, 06-Nov-44 08:49:37 GMT
  String.raw`(?:[a-z]{3,9}, )?(?<day>\d\d?)[ -](?<month>[a-z]{3})[ -](?<year>\d{4}|\d\d) ${TIME}${ZONE}`,
  // Sun Nov  6 08:49:37 2044
  String.raw`[a-z]{3} (?<month>[a-z]{3})  ?(?<day>\d\d?) ${TIME} (?<year>\d{4})`,
  // 2044-11-06T08:49:37Z
  String.raw`(?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d)[t ]${TIME}${ZONE}`,
].map((form) => new RegExp(`^${form}$`))

/** Epoch milliseconds of the date that `text` holds, or `undefined`. `now` places a two-digit year. */
export function parseDate(text: string, now: number): number | undefined {
  const lower = text.toLowerCase()
  const parts = FORMS.map((form) => form.exec(lower)?.groups).find(Boolean)
  if (!parts) return undefined
  const field = (name: string): number => Number(parts[name] ?? 0)
  const month = (field('month') || MONTHS.indexOf(parts.month as string) + 1) - 1
  let year = field('year')
  if (parts.year?.length === 2) {
    const latest = new Date(now).getUTCFullYear() + 50
    year = latest - ((latest - year) % 100)
  }
  const midnight = new Date(Date.UTC(year, month, field('day')))
  const exists = midnight.getUTCMonth() === month && field('hour') < 24 && field('minute') < 60 && field('second') < 61
  if (!exists) return undefined
  const zoneMinutes = (field('zoneHour') * 60 + field('zoneMinute')) * (parts.sign === '-' ? -1 : 1)
  return midnight.getTime() + ((field('hour') * 60 + field('minute') - zoneMinutes) * 60 + field('second')) * 1000
}
