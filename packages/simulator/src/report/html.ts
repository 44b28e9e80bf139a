import type { Result } from '../experiment.js'
import type { Grid } from '../grid.js'
import { chartOf, colourOf } from './chart.js'
import { heatMapOf } from './heat-map.js'
import { conditionsOf, gridConditionsOf, tableOf } from './table.js'

const STYLE = `
:root { color-scheme: light dark; --faint: #76839055 }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 1080px; margin: 40px auto; padding: 0 20px }
h1 { margin-bottom: 0 }
h2 { margin: 0 }
h2 small { font-size: 14px; font-weight: normal; color: #768390; margin-left: 8px }
p { max-width: 820px; margin: 6px 0 14px }
nav a { display: inline-block; margin: 0 6px 6px 0; padding: 2px 12px; border: 1px solid var(--faint); border-radius: 14px; color: inherit; text-decoration: none }
section { margin-top: 24px; padding-top: 24px; border-top: 1px solid var(--faint); overflow-x: auto }
table { border-collapse: collapse; margin-bottom: 20px; font-variant-numeric: tabular-nums }
th, td { padding: 3px 0 3px 32px; text-align: right; white-space: nowrap }
th:first-child { padding-left: 0; text-align: left }
thead th { color: #768390; font-size: 13px; font-weight: normal; border-bottom: 1px solid var(--faint) }
i { display: inline-block; width: 10px; height: 10px; margin-right: 8px; border-radius: 50% }
svg { max-width: 100%; min-width: 640px; height: auto }
#grid svg { min-width: 0 }
`

/** One page that needs no script and no network. */
export async function reportAsHtml(results: readonly (Result | Grid)[]): Promise<string> {
  const sections = await Promise.all(
    results.map((result) => (result.scenario === 'grid' ? gridSectionOf(result) : sectionOf(result))),
  )
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>forbear simulation</title>
<style>${STYLE}</style>
<h1>forbear simulation</h1>
<p>Each policy ran in the real engine, in virtual time, against the same arrivals. Charts show the first run.
Success and latency are drawn at the moment a call began, and latency counts failures too.</p>
<nav>${results.map(({ scenario }) => `<a href="#${scenario}">${scenario}</a>`).join('')}</nav>
${sections.join('\n')}
</html>
`
}

async function sectionOf(result: Result): Promise<string> {
  const [headings = [], ...rows] = tableOf(result).map((row) => row.map(escape))
  const body = rows.map(([name, ...cells], index) => {
    const swatch = `<i style="background:${colourOf(index)}"></i>`
    return `<tr><th scope="row">${swatch}${name}</th>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`
  })
  const chart = await chartOf(result)
  return `<section id="${result.scenario}">
<h2>${result.scenario} <small>${conditionsOf(result)}</small></h2>
<p>${escape(result.description)}</p>
<table>
<thead><tr>${headings.map((heading) => `<th scope="col">${heading}</th>`).join('')}</tr></thead>
<tbody>${body.join('\n')}</tbody>
</table>
${chart}
</section>`
}

async function gridSectionOf(grid: Grid): Promise<string> {
  return `<section id="grid">
<h2>grid <small>${gridConditionsOf(grid)}</small></h2>
<p>${escape(grid.description)}</p>
${await heatMapOf(grid)}
</section>`
}

function escape(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
}
