import { printable } from '@forbear/core/internal'

/** Text that is known to be HTML. Anything else that goes into a page is escaped. */
export class Markup {
  constructor(readonly source: string) {}
}

type Part = Markup | string | number | undefined | readonly Part[]

export function markup(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(strings.reduce((source, next, index) => source + sourceOf(parts[index - 1]) + next))
}

function sourceOf(part: Part): string {
  if (part instanceof Markup) return part.source
  if (typeof part === 'object') return part.map(sourceOf).join('')
  return printable(String(part ?? '')).replaceAll(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
}
