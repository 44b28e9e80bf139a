// The bytes that stand in for a form of npm's form-data.
import { Readable } from 'node:stream'
import { encodeNpmForm } from '@forbear/core/internal'
import NpmForm from 'form-data'
import { expect, test, vi } from 'vitest'

function streamed(form: NpmForm): Promise<Buffer> {
  const chunks: Buffer[] = []
  return new Promise((resolve) => {
    form.on('data', (chunk) => chunks.push(Buffer.from(chunk))).on('end', () => resolve(Buffer.concat(chunks)))
    form.resume()
  })
}

const fillers: Record<string, (form: NpmForm) => void> = {
  'no parts': () => {},
  'text, numbers and bytes': (form) => {
    for (const value of ['é\n😀', '', 7, Buffer.from([0, 255]), Buffer.alloc(0)]) form.append('näme', value)
  },
  'a head written by hand': (form) => form.append('a', 'b', { header: `\r\n--${form.getBoundary()}\r\nX: 1\r\n\r\n` }),
  'a value that starts like a head': (form) => form.append('a', `--${form.getBoundary()}`),
}

test.for(Object.keys(fillers))('a form with %s is encoded as its stream would be', async (name) => {
  const form = new NpmForm()
  fillers[name](form)
  expect(encodeNpmForm(form)?.bytes).toEqual(await streamed(form))
})

test.for([Readable.from(['a']), (next: (value: string) => void) => next('a')])(
  'a form with a part that comes later is not encoded',
  (value) => {
    const form = new NpmForm()
    form.append('a', value)
    expect(encodeNpmForm(form)).toBeUndefined()
  },
)

test.for(['bytes', 'a stream'])('the parts of a form that ends in %s are copied at most once', (last) => {
  const form = new NpmForm()
  for (let part = 0; part < 50; part++) form.append('file', Buffer.alloc(1000))
  if (last === 'a stream') form.append('file', Readable.from([]))
  const concat = vi.spyOn(Buffer, 'concat')
  encodeNpmForm(form)
  const copied = concat.mock.results.reduce((sum, { value }) => sum + value.length, 0)
  concat.mockRestore()
  expect(copied).toBeLessThan(100_000)
})
