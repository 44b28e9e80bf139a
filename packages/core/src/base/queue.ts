interface Link<Item> {
  readonly item: Item
  before: Link<Item> | undefined
  after: Link<Item> | undefined
}

/** First in, first out, and anyone can leave. All in constant time, which finding the first item of a `Set` is not. */
export class Queue<Item> {
  private links: Map<Item, Link<Item>> | undefined
  private head: Link<Item> | undefined
  private tail: Link<Item> | undefined

  get size(): number {
    return this.links?.size ?? 0
  }

  get first(): Item | undefined {
    return this.head?.item
  }

  has(item: Item): boolean {
    return this.links?.has(item) ?? false
  }

  /** An item that is already in it keeps its place. */
  add(item: Item): void {
    if (this.has(item)) return
    const link = { item, before: this.tail, after: undefined }
    if (this.tail) this.tail.after = link
    else this.head = link
    this.tail = link
    ;(this.links ??= new Map()).set(item, link)
  }

  delete(item: Item): boolean {
    const link = this.links?.get(item)
    if (!link) return false
    const { before, after } = link
    if (before) before.after = after
    else this.head = after
    if (after) after.before = before
    else this.tail = before
    return (this.links as Map<Item, Link<Item>>).delete(item)
  }
}
