import type { Memory } from '../contracts/client.js'

/** How much of a response is kept while its call decides what to do with it. */
const MAX_HELD_BYTES = 1 << 20

/** Counts the body of a response that the caller has not been given against the policy's bound on memory. */
export class HeldBytes {
  private bytes = 0

  constructor(private readonly memory: Memory) {}

  /** Returns whether there is room for more. */
  add(bytes: number, limit: number = MAX_HELD_BYTES): boolean {
    this.bytes += bytes
    this.memory.add(bytes)
    return this.bytes < limit && !this.memory.isFull
  }

  free(): void {
    this.memory.add(-this.bytes)
    this.bytes = 0
  }
}
