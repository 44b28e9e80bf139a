import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Queue } from '../src/base/queue.js'

test('under any adds and deletes, a queue has the same items in the same order as a Set', () => {
  const steps = fc.array(fc.tuple(fc.boolean(), fc.nat(6)), { maxLength: 40 })
  const property = fc.property(steps, (plan) => {
    const [queue, model] = [new Queue<number>(), new Set<number>()]
    for (const [adds, item] of plan) {
      expect(queue.has(item)).toBe(model.has(item))
      if (adds) for (const each of [queue, model]) each.add(item)
      else expect(queue.delete(item)).toBe(model.delete(item))
      expect([queue.size, queue.first]).toEqual([model.size, [...model][0]])
    }
    for (const item of model) expect([queue.first, queue.delete(item)]).toEqual([item, true])
    expect([queue.size, queue.first]).toEqual([0, undefined])
  })
  fc.assert(property, { seed: 1, numRuns: 200 })
})
