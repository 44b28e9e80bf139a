import { GRID_SUMMARY } from '../grid.js'
import { PRESETS } from '../policies.js'
import { scenarios } from '../scenarios/catalogue.js'

const list = (entries: string[][]): string =>
  entries.map(([name = '', summary]) => `  ${name.padEnd(20)}${summary}`).join('\n')

export const HELP: string = `Runs forbear policies against simulated failures: the real engine, in virtual time.

Usage: forbear-simulate [scenario...] [flags]
       npm run simulate -- [scenario...] [flags]

Scenarios (default: all)
${list([...Object.entries(scenarios).map(([name, { summary }]) => [name, summary]), ['grid', GRID_SUMMARY]])}

Flags
  -p, --policy NAME   a preset, a JSON file, or a module whose default export is the options;
                      repeat it to compare (default: forbear and its peers)
  --rate N            calls a second; in rate-limit, what the server allows
  --duration N        seconds of traffic
  --latency N         ms that an answer takes in blip, outage and grid
  --processes N       processes that share the traffic, each with a policy of its own
  --clients N         concurrent callers in burst, rate-limit and contention
  --method NAME       the method of every call (default: GET)
  --url URL           what routes are matched against; nothing is sent (default: https://api.example/)
  --seed N            the same seed gives the same result (default: 1)
  --runs N            take the mean of N runs, with seeds counting up (default: 1)
  --json              print JSON instead of tables
  --html FILE         also write a self-contained report with charts
  --svg FILE          also write one scenario's chart
  --reference         print the contention and quota tables beside their reference figures
  --dialogue          run the scenarios of Palantir's Dialogue, and print its figures beside ours
  -h, --help          show this

Presets
${list(Object.entries(PRESETS).map(([name, [summary]]) => [name, summary]))}

Example
  forbear-simulate blip overload -p policy.json -p forbear --processes 200 --html report.html
`
