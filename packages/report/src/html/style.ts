import { Markup } from './markup.js'

export const STYLE: Markup = new Markup(`
:root { color-scheme: light dark; --page: #f6f6f3; --card: #fff; --ink: #1d2329; --soft: #5d6772; --rule: #e3e5e6;
  --bars: #6f9fd8; --limit: #17754a; --beyond: #1d23290b; --warn: #8a4b00; --warn-back: #fff3dc }
@media (prefers-color-scheme: dark) { :root { --page: #121518; --card: #1b2025; --ink: #e7eaed; --soft: #9aa5b0;
  --rule: #2d343b; --bars: #4f83c2; --limit: #5fd39a; --beyond: #e7eaed0d; --warn: #f5c274; --warn-back: #3a2d15 } }
* { box-sizing: border-box; margin: 0; padding: 0 }
body { max-width: 72rem; margin: auto; padding: 2.5rem 1.25rem; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: anywhere }
h1 { font-size: 1.9rem; line-height: 1.25; letter-spacing: -.02em }
h2 { padding: .8rem 1.25rem; font: 600 1rem/1.4 ui-monospace, monospace }
h3 { font-size: 1rem }
h3 small { font-size: inherit; font-weight: 400 }
header p, footer, dt, h3 small, li, .key { color: var(--soft) }
dt { font-size: .8rem }
dd { font-weight: 600; white-space: nowrap }
.totals { display: flex; flex-wrap: wrap; gap: .75rem 3rem; margin: 1.5rem 0 }
.totals dd { font-size: 1.5rem; line-height: 1.2 }
.key { display: flex; flex-wrap: wrap; gap: .25rem 1.25rem; justify-content: end; font-size: .8rem }
.key span::before { content: ''; display: inline-block; height: .9em; margin-right: .45em; vertical-align: -.1em }
.key .bars::before { width: .9em; background: var(--bars) }
.key .p50::before { border-left: 1px solid var(--ink) }
.key .p99::before { border-left: 1px dashed var(--ink) }
.key .limit::before { border-left: 2px solid var(--limit) }
section { margin: .75rem 0 1rem; border: 1px solid var(--rule); border-radius: 10px; background: var(--card);
  content-visibility: auto; contain-intrinsic-size: auto 12rem; break-inside: avoid }
article { display: grid; grid-template-columns: 26rem 1fr; gap: .5rem 2rem; padding: 1rem 1.25rem;
  border-top: 1px solid var(--rule) }
article dl { display: grid; grid-template-columns: repeat(5, 1fr); column-gap: .5rem; margin: .4rem 0 }
dl .limit { color: var(--limit) }
ul { display: flex; flex-wrap: wrap; gap: .2rem .6rem; list-style: none; font-size: .85rem }
.warns { padding: 0 .45rem; border-radius: 4px; background: var(--warn-back); color: var(--warn) }
.chart { position: relative; height: 4.5rem; margin: 1rem 0 1.25rem; border-bottom: 1px solid var(--soft) }
.chart svg { display: block; width: 100%; height: 100% }
.chart path { vector-effect: non-scaling-stroke }
.chart .grid { stroke: var(--rule) }
.chart .bars { fill: var(--bars) }
.chart .p50, .chart .p99 { stroke: var(--ink) }
.chart .p99 { stroke-dasharray: 3 3 }
.chart span { position: absolute; top: 100%; translate: -50% 2px; color: var(--soft); font-size: .75rem; white-space: nowrap }
.chart b { position: absolute; inset: 0; border-left: 2px solid var(--limit); background: var(--beyond) }
.chart i { position: absolute; bottom: 100%; left: 0; translate: -50%;
  color: var(--limit); font-size: .75rem; font-style: normal; white-space: nowrap }
footer { display: grid; gap: .6rem; max-width: 48rem; margin-top: 2rem; font-size: .85rem }
footer ul { display: block }
@media (max-width: 56rem) { article { grid-template-columns: 1fr } }
`)
