import type { TopLevelSpec } from 'vega-lite'
import type { Grid } from '../grid.js'
import { format, type Metric } from '../metrics.js'
import { FONT, INK, render } from './render.js'
import { latencyLabel, rateLabel } from './table.js'

/** From worst to best. Light enough for black figures, and told apart without red against green. */
const TINTS = ['#f2777b', '#f7e3b0', '#9ccbfa']
const CELL = { width: 80, height: 30 }
const MAPS_IN_A_ROW = 3

/** The values that get the worst, the middle and the best tint. */
function rangeOf(metric: Metric): number[] {
  return metric.startsWith('success') ? [0, 0.7, 1] : [3, 1.5, 1]
}

/** A row of maps for each measure, with a map for each policy. Every cell has its figure, so no legend is needed. */
export function heatMapOf({ maps, policies, rates, latencies }: Grid): Promise<string> {
  const mapOf = ({ metric, cells }: Grid['maps'][number], policy: string): object => ({
    title: { text: policy, fontSize: 13, frame: 'group' },
    width: CELL.width * latencies.length,
    height: CELL.height * rates.length,
    data: {
      values: cells
        .filter((cell) => cell.policy === policy && !Number.isNaN(cell.value))
        .map(({ rate, latency, value }) => ({
          rate: rateLabel(rate),
          latency: latencyLabel(latency),
          value,
          figure: format(metric, value),
        })),
    },
    encoding: {
      x: { field: 'latency', type: 'ordinal', title: 'latency', scale: { domain: latencies.map(latencyLabel) } },
      y: { field: 'rate', type: 'ordinal', title: 'calls a second', scale: { domain: rates.map(rateLabel) } },
    },
    layer: [
      {
        mark: { type: 'rect', cornerRadius: 3, width: CELL.width - 2, height: CELL.height - 2 },
        encoding: {
          color: {
            field: 'value',
            type: 'quantitative',
            legend: null,
            scale: { domain: rangeOf(metric), range: TINTS, clamp: true, interpolate: 'rgb' },
          },
        },
      },
      { mark: { type: 'text', color: '#1c2128', fontSize: 13 }, encoding: { text: { field: 'figure' } } },
    ],
  })
  return render({
    background: 'transparent',
    vconcat: maps.map((map) => ({
      title: { text: map.title, fontSize: 15, offset: 12 },
      columns: MAPS_IN_A_ROW,
      concat: policies.map((policy) => mapOf(map, policy)),
    })),
    spacing: 28,
    resolve: { scale: { color: 'independent' } },
    config: {
      font: FONT,
      view: { stroke: null },
      title: { color: INK, anchor: 'start' },
      axis: { labelColor: INK, titleColor: INK, titleFontWeight: 'normal', domain: false, ticks: false },
      axisBand: { labelAngle: 0, labelFontSize: 11, labelPadding: 6 },
    },
  } as TopLevelSpec)
}
