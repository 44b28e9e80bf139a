import { expect, test } from 'vitest'
import { middleware } from '../src/index.js'

test.for([
  [{ maxMs: 0 }, 'Invalid maxMs: got 0, expected milliseconds above 0, up to 2147483647, or false'],
  [{ maxMs: Number.NaN }, 'Invalid maxMs: got NaN'],
  [{ maxMs: 2 ** 31 }, 'Invalid maxMs: got 2147483648'],
  [{ maxMs: '500' }, "Invalid maxMs: got '500'"],
  [{ acceptDeadline: 'no' }, "Invalid acceptDeadline: got 'no', expected true or false"],
  [{ maxMS: 500 }, 'Unknown option maxMS: allowed here are maxMs, acceptDeadline'],
  [null, 'Invalid options: got null, expected an object'],
  [500, 'Invalid options: got 500, expected an object'],
] as const)('%j is refused at creation, with the cause', ([options, message]) => {
  expect(() => middleware(options as never)).toThrow(
    expect.objectContaining({ code: 'FORBEAR_INVALID_OPTION', message: expect.stringContaining(message) }),
  )
})
