// Continues a download that breaks, by asking for the rest with `Range`.
//
//   ranges.ts    the bytes that a response carries        remainder.ts    what to ask for, and what to accept

import type { Settings } from '../../config/settings.js'
import type { Feature, Hooks } from '../../contracts/feature.js'
import { remainderOf } from './remainder.js'

export class ResumeFeature implements Feature {
  hooksFor({ retry }: Settings): Hooks | undefined {
    return retry.resume ? { remainderOf } : undefined
  }
}
