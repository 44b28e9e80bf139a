/** The oldest entry. A `Set` serves as a queue that anyone can leave in constant time. */
export function firstOf<Item>(queue: ReadonlySet<Item>): Item | undefined {
  return queue.values().next().value
}
