// All that a caller needs for one play of a case: what to send, and where to note what it sees.
import type { EventEmitter } from 'node:events'
import { Readable } from 'node:stream'
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Policy } from '@forbear/core'
import { answers } from './answers.js'
import { makeBody } from './bodies.js'
import type { Action, Case, Phase } from './cases.js'
import { describeBytes, describeError } from './describe.js'
import { type Cues, RecordingServer, tls } from './server.js'

const STREAM_EVENTS = ['end', 'error', 'close']

function latch() {
  let open!: () => void
  const opened = new Promise<void>((resolve) => (open = resolve))
  return { open, opened }
}

/** Loopback delivers at once, so these turns of the event loop let both ends act on what has been sent. */
export async function settle(): Promise<void> {
  for (let turn = 0; turn < 12; turn++) await nextTurn()
}

export class Stage<Played extends Case = Case> implements Cues {
  readonly server: RecordingServer
  readonly ca = tls.cert
  readonly headers: Record<string, string> = { authorization: 'Bearer secret', 'X-Mixed-Case': 'kept' }
  /** The error that the caller aborts or destroys with. */
  readonly reason = new Error('the caller gave up')
  /** What the caller saw, by name. */
  readonly seen: Record<string, unknown> = {}
  /** How each action is done. A caller with another way to do one replaces it. */
  readonly actions: Record<Action, () => unknown> = {
    abort: () => this.controller.abort(),
    'abort with a reason': () => this.controller.abort(this.reason),
    'destroy the upload': () => this.upload?.destroy(),
    'fail the upload': () => this.upload?.destroy(this.reason),
    'destroy the response': () => this.stopReading?.(),
    'fail the response': () => this.stopReading?.(this.reason),
    pause: () => this.response.open(),
  }

  private readonly controller = new AbortController()
  private readonly response = latch()
  private readonly request = latch()
  private readonly streams = new Map<string, Readable>()
  private readonly cleanups: (() => unknown)[] = []
  private upload?: Readable
  private stopReading?: (error?: Error) => unknown
  private interrupted = false

  readonly signal = this.controller.signal
  readonly responseReleased = this.response.opened

  constructor(
    readonly testCase: Played,
    /** `null` in the bare play. */
    readonly policy: Policy | null,
  ) {
    this.server = new RecordingServer(testCase, this)
    if (testCase.interruption?.phase !== 'upload' && !answers[testCase.answer].early) this.request.open()
  }

  get url(): string {
    return this.server.url
  }

  /** Makes the case's request body. A Node stream is watched as `upload`. */
  body(emptyForm: unknown = new FormData()): any {
    const body = makeBody(this.testCase.body, this.request.opened, emptyForm as FormData)
    if (body instanceof Readable) this.watch('upload', (this.upload = body))
    return body
  }

  /** Marks the phases `before` and `called` around `send`, which starts the call. */
  start<Result>(send: () => Result): Result {
    this.reach('before')
    const result = send()
    this.reach('called')
    return result
  }

  /** Interrupts the call if this is the case's phase, and says with what. Only the first time counts. */
  reach(phase: Phase): Action | undefined {
    const { interruption } = this.testCase
    if (this.interrupted || interruption?.phase !== phase) return undefined
    this.interrupted = true
    this.actions[interruption.action]()
    return interruption.action
  }

  /** Adds to the list of that name, so order and count are compared too. */
  note(name: string, value: unknown): void {
    const list = (this.seen[name] ??= []) as unknown[]
    list.push(value instanceof Error ? describeError(value, this.reason) : value)
  }

  /** Notes these events in order, and a stream's state when the play is over. */
  watch(name: string, emitter: EventEmitter, events = STREAM_EVENTS): void {
    for (const event of events) {
      emitter.on(event, (value) => this.note(`${name} events`, event === 'error' ? value : event))
    }
    if (emitter instanceof Readable) this.streams.set(name, emitter)
  }

  /** Reads a response's body, marking `head` and `mid-body`. Notes the bytes if they all come, and throws if not. */
  async read(body: AsyncIterable<Uint8Array>): Promise<void> {
    const reader = body instanceof ReadableStream ? body.getReader() : undefined
    const iterator = reader ? { next: () => reader.read() } : body[Symbol.asyncIterator]()
    if (body instanceof Readable) {
      this.watch('response', body)
      this.stopReading = (error) => body.destroy(error)
    } else this.stopReading = (error) => reader?.cancel(error).catch((thrown) => this.note('cancel', thrown))

    const chunks: Uint8Array[] = []
    let stopped = false
    const reach = async (phase: Phase) => {
      const action = this.reach(phase)
      // A reader that stops asking is paused: the rest of the body arrives and has to wait for it.
      if (action === 'pause') await settle()
      else if (action) stopped = true
    }
    await reach('head')
    for (let step = await iterator.next(); !step.done; step = await iterator.next()) {
      chunks.push(step.value)
      await reach('mid-body')
    }
    // How much had come before an interruption is chance.
    this.note('body', stopped ? 'ended after the interruption' : describeBytes(Buffer.concat(chunks)))
  }

  /** Runs once everything has been noted. Close the client here. */
  afterwards(cleanup: () => unknown): void {
    this.cleanups.push(cleanup)
  }

  noteStreamStates(): void {
    for (const [name, { destroyed, readableEnded, errored }] of this.streams) {
      this.note(`${name} state`, { destroyed, readableEnded, errored: describeError(errored, this.reason) })
    }
  }

  async close(): Promise<void> {
    const cleanups = this.cleanups.map(async (cleanup) => cleanup())
    this.server.close()
    await Promise.all(cleanups)
  }
}
