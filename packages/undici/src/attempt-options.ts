import { type DispatchOptions, urlAt } from '@forbear/core/internal'

/** Points an attempt's own copy of the options at a fallback origin. undici then derives `Host` and the TLS name. */
export function pointAt(origin: string, options: DispatchOptions & { servername?: unknown }): void {
  options.origin = origin
  options.servername &&= undefined
  if (!options.path.startsWith('/')) options.path = urlAt(origin, options.path)
}
