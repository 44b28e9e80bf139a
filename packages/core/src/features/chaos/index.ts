// Makes a share of attempts fail or wait, to show how an application copes.

import { injectedError } from '../../base/errors.js'
import type { Settings } from '../../config/settings.js'
import type { ChaosFault } from '../../config/types.js'
import type { Feature, FeatureHost, Hooks } from '../../contracts/feature.js'
import type { InjectedFault } from '../../contracts/views.js'

export class ChaosFeature implements Feature {
  constructor(private readonly host: FeatureHost) {}

  hooksFor({ chaos }: Settings): Hooks | undefined {
    if (!chaos.on) return undefined
    const { random } = this.host
    return {
      prepare(draft) {
        const name = random() < chaos.rate ? chaos.faults[Math.floor(random() * chaos.faults.length)] : undefined
        if (name) draft.inject(faultOf(name, chaos))
      },
    }
  }
}

function faultOf(name: ChaosFault, { delayMs, status }: Settings['chaos']): InjectedFault {
  switch (name) {
    case 'delay':
      return { name, delayMs }
    case 'status':
      return { name, status }
    case 'refuse':
      return {
        name,
        error: injectedError('connect ECONNREFUSED (injected by chaos)', 'ECONNREFUSED'),
      }
  }
}
