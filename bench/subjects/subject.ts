import type { PolicyOptions } from '@forbear/core'

/** Makes one call and reads its JSON body. Rejects unless it succeeded. */
export type Send = (url: string) => Promise<unknown>

/** One way to set up a client. It loads its own libraries, so that a process holds only what it measures. */
export type Variant = (options?: PolicyOptions) => Promise<Send>

/** A client's variants by name. The rest are other libraries, or other ways to attach forbear. */
export type Variants = { bare: Variant; forbear: Variant } & Record<string, Variant>

export const BODY = JSON.stringify({ id: 42, name: 'widget', inStock: true })

export class StatusError extends Error {
  constructor(readonly status: number) {
    super(`Status ${status}`)
  }
}
