import { Pool } from '../call/pool.js'
import type { PerOrigin } from '../contracts/feature.js'
import type { OriginView } from '../contracts/views.js'

/** All that a policy knows of one origin, or one partition of it. */
export class OriginState implements OriginView {
  /** The features' state, each in a place of its own. */
  readonly slots: unknown[] = []
  /** Neighbours in the registry's order of use. */
  newer: OriginState | undefined
  older: OriginState | undefined

  constructor(
    readonly name: string,
    readonly partition: string | undefined,
    /** Stands for the partition in snapshots, since its value may be a secret. */
    readonly partitionNumber?: number | undefined,
    /** An origin's partitions share its connections. */
    readonly pool: Pool = new Pool(),
  ) {}

  get activeAt(): number {
    return this.pool.activeAt
  }
}

/** One feature's place on every origin. */
export class OriginSlot<State> implements PerOrigin<State> {
  constructor(
    private readonly index: number,
    private readonly create: (origin: OriginView) => State,
  ) {}

  of(origin: OriginView): State {
    return ((origin as OriginState).slots[this.index] ??= this.create(origin)) as State
  }

  peek(origin: OriginView): State | undefined {
    return (origin as OriginState).slots[this.index] as State | undefined
  }
}
