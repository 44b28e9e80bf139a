// The client port: all that passes between an adapter and the core.
//
//   adapter ── ClientCall ──> CallStarter.begin ── CallHandle ──> adapter
//   core ── Outgoing, AttemptReporter ──> ClientCall.createAttempt ── ClientAttempt ──> core
//
// The adapter reports facts and the core gives orders. Neither waits for the other, and either may call back at once.

import type { HeaderSource } from '../base/headers.js'
import type { Sees } from '../rules/write-safety.js'
import type { Outcome, StopReason } from './events.js'

/** A policy, as an adapter sees it. */
export interface CallStarter {
  /**
   * Sets up a call for the adapter to `start`, or returns `undefined` if the request is to go round forbear.
   * It never throws: a call with bad `overrides` fails as it starts, in its client's usual way.
   */
  begin(client: ClientCall, overrides: unknown): CallHandle | undefined
  /** Whether such a call would only be observed, for an adapter that has to know before it can `begin`. */
  observes(describe: () => ClientCall, overrides: unknown): boolean
}

/** Timeouts that the call site or the client already sets. Each replaces our default for its phase. */
export interface ClientLimits {
  readonly connect?: boolean
  /** Its length, or `Infinity` if the user turned the client's own timer off. */
  readonly attemptMs?: number | undefined
  readonly idle?: boolean
  /** One budget for all attempts: no retry starts past it. */
  readonly budgetMs?: number
}

/** What a layer leaves on a native request that it is running. A fallback offers to hand it over to a layer further in. */
export type OwnerMark = true | { handOver(): void }

/** One call, as its adapter presents it to the core. */
export interface ClientCall {
  /** In upper case. */
  readonly method: string
  /** Normalised. */
  readonly origin: string
  /** The kind of client, for people to read. */
  readonly transport: 'undici' | 'got' | 'axios' | 'fetch' | 'node:http' | 'execute'
  /** What a layer of ours further out has left on the native request. */
  readonly ownerMark?: OwnerMark | undefined
  /** This layer was attached by `register` or `auto`, for want of one that the application attached itself. */
  readonly isFallback?: boolean
  readonly limits?: ClientLimits | undefined
  /** `outer-layer`: another retry loop owns the retries. `disabled`: the call site or the client forbids them. */
  readonly retryBlockedBy?: 'outer-layer' | 'disabled' | undefined
  /** No header that we add would reach a server, so a key of ours would protect nothing. */
  readonly headerless?: boolean
  /** The call site says that repeating this request is not safe, whatever its method. */
  readonly idempotent?: false | undefined
  /** The client cannot send to another origin, as an undici `Pool` cannot. */
  readonly boundToOrigin?: boolean | undefined
  /** To go from http to https, the client would have to leave out the caller's agent. */
  readonly boundToProtocol?: boolean
  /** The request repeats an earlier call, whose outcome is unknown and which had this key. */
  readonly earlierKey?: string | undefined
  path(): string
  url(): string
  /** `name` is in lower case. */
  header(name: string): string | undefined
  headers(): HeaderSource
  /** Whether the same body can be sent once more. `concurrently`: while an attempt is still using it. */
  replayable(concurrently: boolean): boolean
  /** The start of the request's body as text, or nothing of one that is not at hand. */
  requestText?(): Promise<string>

  /** Sends nothing yet. */
  createAttempt(outgoing: Outgoing, report: AttemptReporter): ClientAttempt
  /** Gives the caller this error, or breaks the body that they are reading with it. */
  fail(error: unknown): void
  /** The call is over: free everything. Always the last order. */
  close(): void
}

/** One attempt, as its adapter presents it to the core. */
export interface ClientAttempt {
  /** Puts it on the wire. Its response is held back from the caller until `deliver` or `cancel`. */
  send(): void
  /** Reads the start of the held response as text, without taking it from the caller. */
  peek(): Promise<string>
  /** Gives the caller the held response. The adapter goes on to report the rest of its body. */
  deliver(): void
  /** Stops it and frees what it holds. Called at most once. */
  cancel(reason: unknown): void
}

/** A response's body that later attempts can carry on, in the one stream that the caller has. */
export interface JoinableBody {
  /** How much that stream has been given, by all attempts together. */
  readonly bytes: number
  /** The client undoes any `Content-Encoding` before the bytes are counted. */
  readonly decoded: boolean
  /** The client has not begun to break the stream by itself. */
  readonly isOpen: boolean
  /**
   * Lets go of the present connection and passes on no more of it, but keeps the stream open. The first attempt's
   * `cancel` comes only if the call fails.
   */
  suspend(reason: unknown): void
  /** In place of the call's own. The `deliver` of such an attempt appends its body, and shows the caller no head. */
  createAttempt(outgoing: Outgoing, report: AttemptReporter): ClientAttempt
  /** Ends the stream, which had every byte when it broke. undici reports such a break if its reader was resting. */
  finish?(): void
  /** The call is failing with the error that was given to `broke`, so the client may now hear of it. */
  replayBreak?(): void
}

/** What one attempt is to send, beyond what the caller gave. */
export interface Outgoing {
  /** Counts from 1. */
  readonly number: number
  /** It runs beside the first attempt. */
  readonly hedge: boolean
  /** If this is not the call's own, the request goes here instead, with `Host` and the TLS name to match. */
  readonly origin: string
  /** Whether its call has other origins to go to. */
  readonly mayFailOver: boolean
  /** Headers to set, or to remove where `undefined`. Only those of a range may follow a redirect to another origin. */
  readonly headers: Readonly<Record<string, string | undefined>> | undefined
  /** The one of them that holds a credential, if any. No error that the caller gets may show it. */
  readonly secretHeader: string | undefined
  /** If set, the adapter sends nothing, and reports an empty response with this status. */
  readonly fakeStatus: number | undefined
  /** How long after the call's first attempt it began. */
  readonly elapsedMs: number
  /** Even a success may be held, and then retried. An adapter must not let one reach the caller before `deliver`. */
  readonly holdsSuccess: boolean
  /** If the adapter can join other bodies to this attempt's, it should `offer` to, unless the request has a body. */
  readonly resumable: boolean
  /** Whether a tracer wants to know which attempt this is. If so, the request must be made inside `trace`. `send` is. */
  readonly traced: boolean
  trace<Result>(makeRequest: () => Result): Result
}

/**
 * `live`: it has no result yet. `held`: it has one, a response or an error, which the caller has not been given.
 * `delivered`: the caller has its response. `dropped`: the call has no further use for it.
 */
export type AttemptState = 'live' | 'held' | 'delivered' | 'dropped'

/** Things that the core needs only now and then, and so asks for. */
export interface AttemptProbes {
  /** Whether a streamed upload is waiting for the caller's own source, which is no fault of the server's. */
  waitsForSource?: () => boolean
  /** Whether the attempt is queued in the client, behind work that has moved since this was last asked. */
  waitsItsTurn?: (() => boolean) | undefined
  /** Its connection failed before any answer. Keeps a retry from being given another that is just as dead. */
  dropIdleConnections?: (errorCode: string | undefined) => void
  /** The URL that gave the response, after any redirects. */
  finalUrl?: () => string | undefined
  body?: JoinableBody
}

/** Where an adapter reports what it sees of one attempt. Any fact may come in any order, and however late. */
export interface AttemptReporter {
  readonly state: AttemptState
  /** It has failed or been dropped, so nothing more of it is to be sent. */
  readonly cancelled: boolean
  /** `connected` has been heard, or a response. */
  readonly sent: boolean
  /** `completed` has been heard. */
  readonly complete: boolean
  /** Its body broke, and has been left to later attempts to carry on. */
  readonly suspended: boolean
  /** If its response is the rest of a broken body, how long that must be. Otherwise 0. */
  readonly owedBytes: number
  /** `queued` has been heard. */
  readonly seesConnections: boolean
  /** How many times `redirected` has been heard. */
  readonly redirects: number
  /** The call's course hangs on it: it has neither lost a race nor been followed by a retry. */
  readonly isCurrent: boolean

  /** The client has the request, and the adapter will report when it gets a connection. */
  queued(): void
  /** The client has the request, but hides its connections. Report `redirects` later, if the response shows there was none. */
  dispatched(sees: Exclude<Sees, 'connections'>): void
  /** A connection is being opened for this very attempt, so it is not waiting on a busy pool. */
  connecting(): void
  /** A connection is in hand. From here the server may have the request. */
  connected(): void
  uploaded(bytes: number): void
  /** An interim response, such as 102, says that the server is still at work. */
  informed(): void
  /** The client has set a response aside and is asking again. At another origin, our key protects nothing. */
  redirected(leavesOrigin: boolean): void
  /** A response's head has arrived. Only needed from a client that reads the body before it has a response to give. */
  headersReceived(status: number, headers: HeaderSource): void
  /**
   * A response is ready for the caller. `error` is what the client threw on account of its status, if anything.
   * Unless it is delivered at once, keep its body, report each chunk to `retain`, and go on reporting its end or failure.
   */
  responded(status: number, headers: HeaderSource, error?: unknown): void
  /** The client has already given the caller a response, say from a cache or a hook, so there is nothing to decide. */
  accepted(): void
  downloaded(): void
  /** The consumer is not keeping up, so silence is no longer the server's doing. */
  pause(): void
  resume(): void
  /** The last byte of the body has arrived. */
  completed(): void
  /** The transport failed. While a failed response is held this is not heard, so the adapter repeats it after `deliver`. */
  failed(error: unknown, code?: string): void
  /** For a break that the client has yet to hear of. Unless the body is suspended at once, nothing has changed. */
  broke(error: unknown, code?: string): void
  /** The caller has thrown the delivered response's body away. */
  abandoned(reason: unknown): void

  /**
   * Counts bytes of a held response against the bounds on memory. Returns false once there is no room for more.
   * It may deliver the response before it returns.
   */
  retain(bytes: number): boolean
  /** Adds to the probes, or replaces those of the same name. */
  offer(probes: AttemptProbes): void
  /**
   * The client's own hooks have had their say, and this is what is about to leave. Returns the idempotency key that must
   * be set in its header, if any, since no hook may change it.
   */
  leaving(method: string, key: string | undefined, sameOrigin: boolean): string | undefined
}

/** The policy's count of the bytes that it keeps for retries. */
export interface Memory {
  readonly isFull: boolean
  /** Negative to give them back. */
  add(bytes: number): void
}

/** Leads to a call's outcome. Once the call has ended, it keeps nothing else alive. */
export interface OutcomeLink {
  outcome(): Outcome
}

/** A call, as its adapter sees it. */
export interface CallHandle {
  readonly ended: boolean
  /** Set once there will be no further attempt. */
  readonly stopReason: StopReason | undefined
  readonly link: OutcomeLink
  /** Whether repeating it could repeat its effect. */
  readonly isWrite: boolean
  /** The adapter is to change nothing of the request or its response. There will be one attempt, delivered at once. */
  readonly observeOnly: boolean
  /** Whether a hedge may yet join the first attempt. */
  readonly mayHedge: boolean
  /** `undefined` if no idempotency key could matter to it. `added`: we send it, and the caller's own headers lack it. */
  readonly key: { readonly header: string; readonly added: boolean; readonly protects: boolean } | undefined
  /** The largest request body that is copied at the call. */
  readonly maxCopyBytes: number
  /** How much of a one-shot request body is worth recording. */
  readonly maxRecordBytes: number
  readonly memory: Memory

  start(): void
  /** The caller gave up. */
  abort(reason: unknown): void
  /** Ends the call, from any state. With no `reason`, a hook is blamed if the attempt has come no further than its hooks. */
  fail(error: unknown, reason?: StopReason): void
  /** The client can send nothing more, so a call that is waiting for a retry gets its last result now. */
  stopWaiting(): void
  /** Another layer has turned out to retry this call, so it gets no retry and no default limit from us. */
  leaveRetriesToOtherLayer(): void
  /** The client has followed a redirect, and would retry only that hop, with this method. */
  retriesResumeWith(method: string): void
  /** Runs `fn` in the async context in which the call was made. */
  inContext<Result>(fn: () => Result): Result
}
