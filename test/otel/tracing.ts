import { createRequire, syncBuiltinESMExports } from 'node:module'
import { startSpanHook } from '@forbear/otel'
import { context, propagation, trace } from '@opentelemetry/api'
import { HttpInstrumentation } from '@opentelemetry/instrumentation-http'
import { UndiciInstrumentation } from '@opentelemetry/instrumentation-undici'
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node'
import { afterAll, beforeAll } from 'vitest'

// Made once for the worker, as only the first to see a module required can patch it.
const instrumentations = [
  new UndiciInstrumentation({ startSpanHook }),
  new HttpInstrumentation({ startOutgoingSpanHook: startSpanHook, disableIncomingRequestInstrumentation: true }),
]
for (const each of instrumentations) each.disable()

/** Runs the enclosing suite under the real tracing SDK and the official instrumentations. */
export function useTracing(): InMemorySpanExporter {
  const exporter = new InMemorySpanExporter()
  beforeAll(() => {
    const provider = new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] })
    provider.register()
    for (const each of instrumentations) {
      each.setTracerProvider(provider)
      each.enable()
    }
    // The http instrumentation patches the module when it is required, and importers then have to be told.
    createRequire(import.meta.url)('http')
    syncBuiltinESMExports()
  })
  afterAll(() => {
    for (const each of [...instrumentations, trace, context, propagation]) each.disable()
    syncBuiltinESMExports()
  })
  return exporter
}
