// One file with no script, and nothing to fetch.

import { findingsOf, gapsOf, headlineOf, sourceOf, transportOf } from '../findings.js'
import type { Report, Row } from '../report.js'
import { LIMIT_RULE } from '../suggestion.js'
import { amount, counted, duration, share } from '../wording.js'
import { type Axis, axisOf, chartOf } from './chart.js'
import { type Markup, markup } from './markup.js'
import { STYLE } from './style.js'

export function htmlOf(report: Report): string {
  const axis = axisOf(report)
  const sections = report.dependencies.map(
    ({ origin, rows }) => markup`<section><h2>${origin}</h2>${rows.map((row) => articleOf(row, axis))}</section>\n`,
  )
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>forbear report</title>
<style>${STYLE}</style>
<header>
<h1>${headlineOf(report)}</h1>
<p>Observed by forbear in ${sourceOf(report)}</p>
${totalsOf(report)}
</header>
<main>
<p class="key"><span class="bars">successes</span><span class="p50">p50</span><span class="p99">p99</span><span class="limit">suggested limit</span></p>
${sections}</main>
<footer>
${gapsOf(report).map((gap) => markup`<p class="warns">${gap}</p>`)}
<ul>${report.skipped.map(({ path, reason }) => markup`<li>Skipped ${path}: ${reason}</li>`)}</ul>
<p>${LIMIT_RULE} For these limits as a <code>FORBEAR_CONFIG</code> file, run the report with <code>--config</code>.</p>
<p>“Would have” means under the settings that were in force while observing. A bar’s height goes with the square root of its count.</p>
</footer>
</html>
`.source
}

function totalsOf(report: Report): Markup {
  const total = (figure: (row: Row) => number): string => amount(report.total(figure))
  const limits = total((row) => Number(row.limitMs !== undefined))
  return markup`<dl class="totals">${[
    figureOf(
      'Failed',
      total((row) => row.failed),
    ),
    figureOf(
      'Would have retried',
      total((row) => row.observed.wouldRetry),
    ),
    figureOf(
      'Would have cut',
      total((row) => row.wouldCut),
    ),
    figureOf(
      'Went past forbear',
      total((row) => row.uncovered),
    ),
    figureOf('Limits suggested', `${limits} of ${total(() => 1)}`),
  ]}</dl>`
}

function articleOf(row: Row, axis: Axis): Markup {
  const { observed, calls, failed, samples } = row
  const counts = calls > 0 ? ` · ${counted(calls, 'call')} · ${share(failed, calls)} failed` : ''
  const times = [
    figureOf('p50', duration(row.p50Ms)),
    figureOf('p99', duration(row.p99Ms)),
    figureOf('p99.9', duration(row.p999Ms)),
    figureOf('slowest', duration(row.slowestMs)),
    figureOf('limit', duration(row.limitMs), 'limit'),
  ]
  const findings = findingsOf(row).map(({ text, warns }) => markup`<li class="${warns ? 'warns' : ''}">${text}</li>`)
  return markup`<article><div><h3>${observed.method} <small>via ${transportOf(row)}${counts}</small></h3>
${samples > 0 ? markup`<dl>${times}</dl>` : undefined}<ul>${findings}</ul></div>
${samples > 0 ? chartOf(row, axis) : undefined}</article>`
}

function figureOf(name: string, value: string, style = ''): Markup {
  return markup`<div class="${style}"><dt>${name}</dt><dd>${value}</dd></div>`
}
