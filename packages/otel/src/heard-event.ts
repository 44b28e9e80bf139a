import type { PolicyEvent, PolicyEvents } from '@forbear/core'

/** A public event, or the core's notice of a stop. `call:end` waits for a body, which the caller may never read. */
export type HeardEvent = PolicyEvent | (PolicyEvents['call:end'] & { readonly type: 'call:stop' })
