import { accessSync, constants, existsSync, statSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { benchmarkAsText, type CaseResult, runCase } from '../dialogue/benchmark.js'
import { CASES } from '../dialogue/cases.js'
import { type Experiment, type Result, runExperiment } from '../experiment.js'
import { type Grid, GRID_PEERS, runGrid } from '../grid.js'
import { loadPolicy, preset, USUAL_PEERS } from '../policies.js'
import { compare, type Comparison, comparisonAsText, experimentsOf } from '../reference/compare.js'
import { CONTENTION, QUOTA } from '../reference/figures.js'
import { figureOf } from '../report/chart.js'
import { heatMapOf } from '../report/heat-map.js'
import { reportAsHtml } from '../report/html.js'
import { asJson } from '../report/json.js'
import { gridAsText, resultAsText } from '../report/table.js'
import { scenarios } from '../scenarios/catalogue.js'
import { messageOf, UserError } from '../user-error.js'
import { type Command, parseCommand } from './arguments.js'
import { HELP } from './help.js'
import { type Output, Progress } from './progress.js'

export interface Terminal {
  /** What paths are taken from. */
  readonly directory: string
  readonly stdout: Output
  readonly stderr: Output
}

/** Does what the command line asks, and returns the exit code. */
export async function run(args: readonly string[], terminal: Terminal): Promise<number> {
  try {
    const command = parseCommand(args)
    if (command.action === 'help') terminal.stdout.write(HELP)
    else if (command.action === 'reference') await checkReferences(command, terminal)
    else if (command.action === 'dialogue') await compareWithDialogue(command, terminal)
    else await simulate(command, terminal)
    return 0
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    terminal.stderr.write(`forbear-simulate: ${error.message}\n`)
    return 2
  }
}

async function simulate(command: Command, { directory, stdout, stderr }: Terminal): Promise<void> {
  const { size, target, seed, runs = 1, json } = command
  const given = command.policies.map((name) => loadPolicy(name, directory))
  const saveHtml = command.html === undefined ? undefined : saver('--html', resolve(directory, command.html), stderr)
  const saveSvg = command.svg === undefined ? undefined : saver('--svg', resolve(directory, command.svg), stderr)
  const experiments = command.scenarios.map((scenario) => {
    const policies = given.length > 0 ? given : (scenarios[scenario].peers ?? USUAL_PEERS).map(preset)
    return { scenario, policies, size, target, seed, runs }
  })
  const results: (Result | Grid)[] = await runAll(
    experiments,
    stderr,
    (result) => json || stdout.write(`${resultAsText(result)}\n`),
  )
  if (command.grid) {
    const policies = given.length > 0 ? given : GRID_PEERS.map(preset)
    const progress = new Progress(stderr)
    const running = runGrid({ policies, size, target, seed, runs }, (share) => progress.show('grid', share))
    const grid = await running.finally(() => progress.clear())
    if (!json) stdout.write(`${gridAsText(grid)}\n`)
    results.push(grid)
  }
  if (json) stdout.write(asJson(results))
  saveHtml?.(await reportAsHtml(results))
  const only = results[0] as Result | Grid
  saveSvg?.(`${await (only.scenario === 'grid' ? heatMapOf(only) : figureOf(only))}\n`)
}

async function checkReferences({ seed, runs, json }: Command, { stdout, stderr }: Terminal): Promise<void> {
  const comparisons: Comparison[] = []
  for (const reference of [CONTENTION, QUOTA]) {
    const comparison = compare(reference, await runAll(experimentsOf(reference, seed, runs), stderr))
    if (!json) stdout.write(`${comparisonAsText(comparison)}\n`)
    comparisons.push(comparison)
  }
  if (json) stdout.write(asJson(comparisons))
}

async function compareWithDialogue({ seed, runs = 5, json }: Command, { stdout, stderr }: Terminal): Promise<void> {
  const progress = new Progress(stderr)
  const results: CaseResult[] = []
  for (const scenario of CASES) {
    progress.show('dialogue', results.length / CASES.length)
    results.push(await runCase(scenario, seed, runs))
  }
  progress.clear()
  stdout.write(json ? asJson(results) : `${benchmarkAsText(results)}\n`)
}

async function runAll(
  experiments: Experiment[],
  stderr: Output,
  onResult?: (result: Result) => void,
): Promise<Result[]> {
  const progress = new Progress(stderr)
  const results: Result[] = []
  for (const experiment of experiments) {
    const label = `${experiment.scenario} (${results.length + 1} of ${experiments.length})`
    const result = await runExperiment(experiment, (share) => progress.show(label, share)).finally(() =>
      progress.clear(),
    )
    onResult?.(result)
    results.push(result)
  }
  return results
}

/** Checks the path now, so that a mistyped one does not cost a long run, and returns what writes to it. */
function saver(flag: string, path: string, stderr: Output): (text: string) => void {
  const attempt = (action: () => void): void => {
    try {
      action()
    } catch (error) {
      throw new UserError(`Cannot write ${flag} file ${path}: ${messageOf(error)}`)
    }
  }
  attempt(() => {
    if (!existsSync(dirname(path))) throw new Error('its folder does not exist')
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error('it is a folder')
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK)
  })
  return (text) => {
    attempt(() => writeFileSync(path, text))
    stderr.write(`Wrote ${path}\n`)
  }
}
