import { excerpt } from '../base/printable.js'
import { warnOfRoute } from './route-warnings.js'

const WILDCARD = /^(?:\*|:[\w-]+)$/
/** What routers read as a pattern. A colon inside a segment is not one: `/v1/users:search` is a real path. */
const LOOKS_LIKE_PATTERN = /\*|^[:{[(]/

/** The spellings that a segment accepts, or `undefined` if it accepts any. */
type Segment = readonly string[] | undefined

/** Matches by whole segments. `*` and `:name` each stand for one that is not empty. */
export function compilePathPrefix(prefix: string): (path: string) => boolean {
  const texts = prefix.replace(/\/$/, '').split('/').slice(1)
  if (texts.some((text) => LOOKS_LIKE_PATTERN.test(text) && !WILDCARD.test(text))) {
    warnOfRoute(
      `The pathPrefix '${excerpt(prefix)}' looks like a pattern, but only a whole segment of * or :name is one. ` +
        "The rest must match letter for letter; for more, make the route's match a function.",
    )
  }
  const segments = texts.map((text) => (WILDCARD.test(text) ? undefined : spellingsOf(text)))
  return (path) => startsWithSegments(path, segments)
}

/** Most clients percent-encode a path before we see it, and undici's `dispatch` does not. */
function spellingsOf(text: string): Segment {
  if (!/[^\w.~%-]/.test(text)) return [text]
  // The last character keeps the parser from trimming a space.
  return [text, new URL(`http://host/${text}_`).pathname.slice(1, -1)]
}

function startsWithSegments(path: string, segments: readonly Segment[]): boolean {
  let slashAt = 0
  for (const spellings of segments) {
    if (path[slashAt] !== '/') return false
    const start = slashAt + 1
    slashAt = path.indexOf('/', start)
    if (slashAt < 0) slashAt = path.length
    const text = path.slice(start, slashAt)
    if (spellings ? !spellings.includes(text) : text === '') return false
  }
  return path[0] === '/'
}
