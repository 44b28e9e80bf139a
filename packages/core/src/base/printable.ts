// Users' text stays text: in a log it must not start a line of its own, move the cursor or reverse what follows.

const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu
const SHORT_ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' }

/** The text with its control characters written as escapes. Applying it twice changes nothing more. */
export function printable(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (character) => SHORT_ESCAPES[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

/** The printable start of a text that may have any length. */
export function excerpt(text: string, maxLength = 60): string {
  return printable(text.length > maxLength ? `${text.slice(0, maxLength)}…` : text)
}
