import { expect, test } from 'vitest'
import { HeldBody } from '../src/internal.js'

const heldBody = () => new HeldBody({ state: 'held', retain: () => true })

test('chunks are taken in order, though more arrive meanwhile', () => {
  const held = heldBody()
  for (const byte of [1, 2, 3]) held.add(Uint8Array.of(byte))
  const taken = [held.take()]
  for (const byte of [4, 5]) held.add(Uint8Array.of(byte))
  for (let chunk; (chunk = held.take());) taken.push(chunk)
  expect(taken.join()).toBe('1,2,3,4,5')
})

// It takes milliseconds. If each chunk moved all of those behind it, it would take minutes.
test('a body of 300,000 small chunks can be taken', () => {
  const held = heldBody()
  const chunk = Uint8Array.of(0)
  for (let count = 0; count < 300_000; count++) held.add(chunk)
  let taken = 0
  while (held.take()) taken++
  expect(taken).toBe(300_000)
})
