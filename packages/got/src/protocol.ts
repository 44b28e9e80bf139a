// got's types, under the names that we use. Nothing of got is imported at run time: it is an ES module only.

import type * as Got from 'got' with { 'resolution-mode': 'import' }

export type Options = Got.Options
export type ExtendOptions = Got.ExtendOptions
export type GotStream = Got.Request
export type GotResponse = Got.PlainResponse
export type GotError = Got.RequestError
export type RetryFacts = Got.RetryObject
export type Hooks = Got.Hooks
export type CalculateDelay = Got.RetryOptions['calculateDelay']
