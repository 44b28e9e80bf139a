import type { TopLevelSpec } from 'vega-lite'
import type { Result } from '../experiment.js'
import { scenarios } from '../scenarios/catalogue.js'
import type { Point } from '../timeline.js'
import { FONT, INK, render } from './render.js'
import { conditionsOf, tableOf } from './table.js'

const COLOURS = ['#2f81f7', '#d4890a', '#e5484d', '#8b949e', '#1fa383', '#a371f7', '#db61a2', '#a0764b']
/** What a panel's axis and the gap to the next one take. */
const GUTTER = 64

const PANELS = {
  load: { title: 'Load: attempts a second', field: 'attemptsPerSecond', axis: { format: ',~r' }, scale: {} },
  success: { title: 'Calls that succeed', field: 'success', axis: { format: '.0%' }, scale: { domain: [0, 1] } },
  latency: {
    title: 'Latency: p99, in ms',
    field: 'p99Ms',
    axis: { format: ',~r', values: [1, 3, 10, 30, 100, 300, 1e3, 3e3, 1e4, 3e4, 1e5, 1e6] },
    scale: { type: 'log' },
  },
  sent: { title: 'Attempts sent so far', field: 'attemptsSoFar', axis: { format: ',~r' }, scale: {} },
  done: { title: 'Calls that have succeeded so far', field: 'successesSoFar', axis: { format: ',~r' }, scale: {} },
} as const

type Panel = keyof typeof PANELS

/** Where calls do not arrive steadily, most begin at the same moment, and running totals say more than rates. */
function panelsOf({ size, policies }: Result): Panel[] {
  if (size.duration === undefined) return ['sent', 'done']
  // A logarithmic axis has no range without a single call.
  const measured = policies.some(({ timeline }) => seriesOf(timeline, PANELS.latency.field).some(({ value }) => value))
  return measured ? ['load', 'success', 'latency'] : ['load', 'success']
}

export function colourOf(policy: number): string {
  return COLOURS[policy % COLOURS.length] as string
}

/** Every panel side by side, to stand under the result's table. */
export function chartOf(result: Result): Promise<string> {
  return render(specOf(result, panelsOf(result), 1_080))
}

/** A chart that stands alone: the first two panels, a title, and each policy's first measure in the legend. */
export function figureOf(result: Result): Promise<string> {
  const [headings, ...rows] = tableOf(result)
  const policies = result.policies.map((policy, index) => ({
    ...policy,
    name: `${policy.name} (${headings?.[1]}: ${rows[index]?.[1]})`,
  }))
  const text = `${result.scenario}: ${scenarios[result.scenario].summary}`
  const title = { text, subtitle: conditionsOf(result), subtitleColor: INK, fontSize: 15, offset: 14 }
  return render({ ...specOf({ ...result, policies }, panelsOf(result).slice(0, 2), 900), title })
}

function specOf({ policies, faults, size }: Result, panels: readonly Panel[], width: number): TopLevelSpec {
  const names = policies.map(({ name }) => name)
  const x = {
    type: 'quantitative',
    title: 'seconds',
    scale: { nice: false, domainMin: 0, domainMax: size.duration },
  } as const
  const bands = { values: faults.map(({ fromMs, toMs, label }) => ({ from: fromMs / 1000, to: toMs / 1000, label })) }
  const panelOf = ({ title, field, axis, scale }: (typeof PANELS)[Panel]): object => ({
    title,
    width: Math.round(width / panels.length) - GUTTER,
    height: 190,
    layer: [
      {
        data: bands,
        mark: { type: 'rect', color: INK, opacity: 0.15 },
        encoding: { x: { ...x, field: 'from' }, x2: { field: 'to' } },
      },
      {
        data: bands,
        mark: { type: 'text', color: INK, align: 'left', baseline: 'bottom', y: -4, fontStyle: 'italic' },
        encoding: { x: { ...x, field: 'from' }, text: { field: 'label' } },
      },
      // One layer each, so that the first policy is drawn last, on top.
      ...policies.toReversed().map(({ name, timeline }) => ({
        data: {
          values: seriesOf(timeline, field).map((point) => ({ name, ...point })),
        },
        mark: { type: 'line', strokeWidth: name === names[0] ? 2.25 : 1.5, strokeJoin: 'round' },
        encoding: {
          x: { ...x, field: 'at' },
          y: { field: 'value', type: 'quantitative', title: null, axis, scale },
          color: { field: 'name', type: 'nominal', scale: { domain: names, range: COLOURS } },
        },
      })),
    ].slice(faults.length > 0 ? 0 : 2),
  })
  return {
    background: 'transparent',
    hconcat: panels.map((panel) => panelOf(PANELS[panel])),
    spacing: 28,
    config: {
      font: FONT,
      view: { stroke: null },
      title: { color: INK, anchor: 'start', frame: 'group', fontSize: 13, offset: 8 },
      axis: { labelColor: INK, titleColor: INK, titleFontWeight: 'normal', labelFontSize: 11, tickCount: 5 },
      axisX: { grid: false, offset: 4, domainColor: INK, tickColor: INK },
      axisY: { gridColor: INK, gridOpacity: 0.2, domain: false, ticks: false, labelFlush: true, labelPadding: 6 },
      legend: {
        orient: 'bottom',
        title: null,
        labelColor: INK,
        labelFontSize: 13,
        labelLimit: 320,
        // Vega only estimates the width of text here, and far too generously for long names to share a row.
        columns: names.join('').length > 70 ? 2 : 6,
        symbolStrokeWidth: 3,
        columnPadding: 18,
        offset: 8,
      },
    },
  } as TopLevelSpec
}

/** A total is drawn at the end of its interval, and anything else in the middle. */
function seriesOf(timeline: readonly Point[], field: keyof Point): { at: number; value: number | null }[] {
  if (field.endsWith('SoFar')) {
    return [{ at: 0, value: 0 }, ...timeline.map((point) => ({ at: point.toMs / 1000, value: point[field] }))]
  }
  // A call that is refused locally takes no time, which a logarithmic axis cannot show.
  const least = field === 'p99Ms' ? 1 : 0
  return timeline.map((point) => ({
    at: (point.fromMs + point.toMs) / 2000,
    value: Number.isFinite(point[field]) ? Math.max(least, point[field]) : null,
  }))
}
