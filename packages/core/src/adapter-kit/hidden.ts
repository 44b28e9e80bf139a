import { isObject } from '../base/errors.js'

/** Reads state that a client keeps behind a symbol. If it moves, we do without what it told us. */
export function hidden(owner: unknown, name: string): unknown {
  if (!isObject(owner)) return undefined
  const symbol = Object.getOwnPropertySymbols(owner).find(({ description }) => description === name)
  return symbol && Reflect.get(owner, symbol)
}
