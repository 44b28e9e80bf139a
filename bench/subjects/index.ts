import type { PolicyOptions } from '@forbear/core'
import { axiosStub, axiosVariants } from './axios.js'
import { executeVariants } from './execute.js'
import { gotVariants } from './got.js'
import { httpVariants } from './http.js'
import type { Send, Variants } from './subject.js'
import { fetchVariants, undiciStub, undiciVariants } from './undici.js'

/** The clients that use real sockets. */
export const clients = ['undici', 'fetch', 'got', 'axios'] as const

const groups = {
  undici: undiciVariants,
  fetch: fetchVariants,
  got: gotVariants,
  axios: axiosVariants,
  http: httpVariants,
  'undici-stub': undiciStub,
  'axios-stub': axiosStub,
  execute: executeVariants,
} satisfies Record<string, Variants>

export type Group = keyof typeof groups

/** What a row of a table measures. */
export interface Subject {
  group: Group
  variant: string
}

export function setUp({ group, variant }: Subject, options?: PolicyOptions): Promise<Send> {
  const create = groups[group][variant]
  if (!create) throw new Error(`${group} has no variant "${variant}"`)
  return create(options)
}

export function isPeer(variant: string): boolean {
  return variant !== 'bare' && !variant.startsWith('forbear')
}
