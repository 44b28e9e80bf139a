import { expect, test, vi } from 'vitest'
import { encodeForm, Recording } from '../src/internal.js'
import { HANG, world } from './world.js'

/** A recording of `source`, and two attempts that may play it. */
function setUp(source: AsyncIterable<unknown> | Iterable<unknown>, maxReplayBytes = 100) {
  const { call, policy } = world({ retry: { maxReplayBytes } })
  const [first, second] = [call([HANG]), call([HANG])]
  const recording = new Recording(source, first.call)
  const retained = () => policy.snapshot().retainedBytes
  return { recording, retained, abandonFirst: first.abort, first: first.attempts[0]!, second: second.attempts[0]! }
}

async function textOf(chunks: AsyncIterable<unknown>) {
  let text = ''
  for await (const chunk of chunks) text += Buffer.from(chunk as string).toString()
  return text
}

test('a source that refills one buffer is replayed as it was sent', async () => {
  const buffer = Buffer.alloc(2)
  const { recording, first, second, retained } = setUp(
    (function* () {
      for (const letter of 'abc') yield buffer.fill(letter)
    })(),
  )
  expect([await textOf(recording.play(first)), await textOf(recording.play(second)), retained()]).toEqual([
    'aabbcc',
    'aabbcc',
    6,
  ])
  recording.close()
  expect(retained()).toBe(0)
})

test('past the limit the body still goes out whole, but is neither kept nor replayable', async () => {
  const { recording, first, retained } = setUp(['aa', 'bb', 'cc'], 3)
  expect([await textOf(recording.play(first)), recording.replayable(false), retained()]).toEqual(['aabbcc', false, 0])
})

test('a chunk that an abandoned attempt was waiting for goes to the next, even if it passes the limit', async () => {
  let release = () => {}
  const late = new Promise<void>((resolve) => (release = resolve))
  const { recording, first, second, abandonFirst } = setUp(
    (async function* () {
      yield 'aa'
      await late
      yield 'bb'
    })(),
    3,
  )
  const abandoned = textOf(recording.play(first))
  await new Promise(setImmediate)
  abandonFirst()
  release()
  await expect(abandoned).rejects.toThrow('abandoned')
  expect(await textOf(recording.play(second))).toBe('aabb')
})

test('a source that fails is not replayed short', async () => {
  const { recording, first } = setUp(
    (function* () {
      yield 'aa'
      throw new Error('disk gone')
    })(),
  )
  await expect(textOf(recording.play(first))).rejects.toThrow('disk gone')
  expect(recording.replayable(false)).toBe(false)
})

test('closing ends a source that was left unfinished', async () => {
  const finish = vi.fn(() => ({ done: true as const, value: undefined }))
  const { recording, first } = setUp({ [Symbol.iterator]: () => ({ next: () => ({ value: 'aa' }), return: finish }) })
  await recording.play(first).next()
  recording.close()
  expect(finish).toHaveBeenCalledOnce()
})

test("a form is encoded as the platform's own encoder does it, apart from the boundary", async () => {
  const form = new FormData()
  form.append('a "b"\nc', 'line\nbreak é')
  form.append('file', new Blob(['x\ny'], { type: 'text/plain' }), 'na"me.txt')
  form.append('blob', new Blob([]))
  const normalised = async (response: Response) =>
    (await response.text()).replaceAll(response.headers.get('content-type')!.split('=')[1]!, 'BOUNDARY').trimEnd()
  expect(await normalised(new Response(encodeForm(form)))).toBe(await normalised(new Response(form)))
})

test('a recording that is released is no longer counted, and an upload in progress still goes out whole', async () => {
  const { recording, first, second, abandonFirst, retained } = setUp(['aa', 'bb', 'cc'])
  await textOf(recording.play(first))
  abandonFirst()
  const upload = recording.play(second)
  await upload.next()
  recording.release()
  expect([retained(), await textOf(upload), recording.replayable(false)]).toEqual([0, 'bbcc', false])
})

test('a recording that is released lets go of the chunks that were sent', async () => {
  const { recording, first } = setUp([Buffer.from('aa')])
  const kept = await (async () => {
    const chunks: WeakRef<object>[] = []
    for await (const chunk of recording.play(first)) chunks.push(new WeakRef(chunk as object))
    return chunks
  })()
  recording.release()
  await new Promise(setImmediate)
  globalThis.gc!()
  expect([kept.map((chunk) => chunk.deref()), recording.replayable(false)]).toEqual([[undefined], false])
})

test('no recording grows once the policy retains more than 64 MiB', async () => {
  const mebibytes = Array.from({ length: 70 }, () => 'x'.repeat(1 << 20))
  const { recording, first, retained } = setUp(mebibytes, 100 << 20)
  let most = 0
  for await (const _ of recording.play(first)) most = Math.max(most, retained())
  expect([most, recording.replayable(false)]).toEqual([65 << 20, false])
})
