/** The requests of one layer to one origin. They share a pool, whatever their routes and partitions. */
export class Traffic {
  /** Counts every sign of progress. */
  moves = 0

  /** For an attempt that the pool has no connection for: whether another has moved since the function was last called. */
  watch(): () => boolean {
    let seen = this.moves
    return () => seen !== (seen = this.moves)
  }
}
