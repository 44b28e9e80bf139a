export { instrument, type InstrumentOptions } from './instrument.js'
export { startSpanHook } from './spans.js'
