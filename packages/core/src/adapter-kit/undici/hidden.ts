import { isObject } from '../../base/errors.js'

/** undici keeps its state behind symbols. If one of them moves, we do without what it told us. */
export function hidden(owner: unknown, name: string): unknown {
  if (!isObject(owner)) return undefined
  const symbol = Object.getOwnPropertySymbols(owner).find(({ description }) => description === name)
  return symbol && Reflect.get(owner, symbol)
}
