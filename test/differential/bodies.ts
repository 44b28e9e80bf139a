// The kinds of request body. A client that does not take a kind must refuse it in the same way with forbear attached.
import { Readable } from 'node:stream'

const text = 'größe=1&'.repeat(50)
const large = Buffer.alloc(300_000, 'large body ')

/** Gives half of the body, and the rest once `released` resolves. */
async function* halves(released: Promise<void>) {
  yield Buffer.from(text)
  await released
  yield Buffer.from(text.toUpperCase())
}

/** Not `Readable.from`, whose `destroy` waits for the generator. */
function nodeStream(released: Promise<void>): Readable {
  const source = halves(released)
  return new Readable({
    read() {
      void source.next().then(({ value }) => this.push(value ?? null))
    },
  })
}

function webStream(released: Promise<void>): ReadableStream {
  const source = halves(released)
  return new ReadableStream({
    async pull(controller) {
      const { value } = await source.next()
      if (value) controller.enqueue(value)
      else controller.close()
    },
  })
}

function filled(form: FormData): FormData {
  form.append('name', 'größe')
  form.append('file', new Blob([text], { type: 'text/plain' }), 'notes.txt')
  return form
}

const whole = {
  none: () => undefined,
  empty: () => '',
  string: () => text,
  buffer: () => Buffer.from(text),
  'large buffer': () => large,
  view: () => new TextEncoder().encode(text).subarray(8, 200),
  blob: () => new Blob([text], { type: 'text/x-notes' }),
  'search params': () => new URLSearchParams({ a: 'größe', b: '1 2' }),
}
const streamed = { stream: nodeStream, 'web stream': webStream, generator: halves }

export type BodyKind = keyof typeof whole | keyof typeof streamed | 'form'

/** Node streams and forms come more often, as more can go wrong with them. */
export const bodyKinds = [
  ...Object.keys({ ...whole, ...streamed }),
  'stream',
  'stream',
  'stream',
  'form',
  'form',
] as BodyKind[]

export const isStreamed = (kind: BodyKind): kind is keyof typeof streamed => kind in streamed

export function makeBody(kind: BodyKind, released: Promise<void>, emptyForm: FormData): unknown {
  if (kind === 'form') return filled(emptyForm)
  return isStreamed(kind) ? streamed[kind](released) : whole[kind]()
}
