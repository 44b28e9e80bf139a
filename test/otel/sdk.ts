// The real metrics SDK, read on demand.
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics'

class OnDemandReader extends MetricReader {
  protected async onForceFlush() {}
  protected async onShutdown() {}
}

export function startMetrics() {
  const reader = new OnDemandReader()
  const meterProvider = new MeterProvider({ readers: [reader] })

  async function all() {
    const { resourceMetrics, errors } = await reader.collect()
    if (errors.length > 0) throw errors[0]
    return resourceMetrics.scopeMetrics.flatMap(({ metrics }) => metrics)
  }

  /** Each series of a metric: its attributes, with `value` or, for a histogram, `count` and `sum`. */
  async function read(name: string): Promise<any[]> {
    const metric = (await all()).find(({ descriptor }) => descriptor.name === `forbear.${name}`)
    return (metric?.dataPoints ?? []).map(({ attributes, value }: any) => ({
      ...attributes,
      ...(typeof value === 'number' ? { value } : { count: value.count, sum: value.sum }),
    }))
  }

  return { meterProvider, all, read }
}
