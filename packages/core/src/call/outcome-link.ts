import type { OutcomeLink } from '../contracts/client.js'
import type { Outcome } from '../contracts/events.js'

/** What a response or an error keeps of its call. Once the call has ended that is the outcome alone. */
export class SettlingLink implements OutcomeLink {
  private settled: Outcome | undefined

  constructor(private call: OutcomeLink | undefined) {}

  outcome(): Outcome {
    return this.call?.outcome() ?? { ...(this.settled as Outcome) }
  }

  settle(): void {
    this.settled = this.outcome()
    this.call = undefined
  }
}
