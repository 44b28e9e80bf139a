// Starts the real tracing SDK and the official instrumentations. Imported before any client, as in an application.
import { createRequire, syncBuiltinESMExports } from 'node:module'
import { startSpanHook } from '@forbear/otel'
import { HttpInstrumentation } from '@opentelemetry/instrumentation-http'
import { UndiciInstrumentation } from '@opentelemetry/instrumentation-undici'
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node'

export const exporter = new InMemorySpanExporter()
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register()

export const instrumentations = [
  new UndiciInstrumentation({ startSpanHook }),
  new HttpInstrumentation({ startOutgoingSpanHook: startSpanHook, disableIncomingRequestInstrumentation: true }),
]

// The http instrumentation patches the module when it is required, and importers then have to be told.
createRequire(import.meta.url)('http')
syncBuiltinESMExports()
