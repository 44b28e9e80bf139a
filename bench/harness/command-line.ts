import { parseArgs } from 'node:util'

export interface Options {
  quick: boolean
  /** Leave out other libraries. */
  noPeers: boolean
  /** Measuring time for each comparison of CPU, after its warm-up. */
  seconds: number
  /** How many fresh sets of processes share that time. */
  forks: number
  /** Profile this variant instead of comparing. */
  profile: string | undefined
  /** Whether the filters let through something that goes by these names. */
  wants(...names: string[]): boolean
}

export interface Section {
  summary: string
  /** The filters that it knows. Naming several from one list adds to the run; naming from two lists narrows it. */
  filters: readonly (readonly string[])[]
  run(options: Options): Promise<void>
}

const FLAGS = {
  quick: { type: 'boolean', default: false },
  'no-peers': { type: 'boolean', default: false },
  seconds: { type: 'string' },
  forks: { type: 'string' },
  profile: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const

/** Exits after `--help`, or after saying what is wrong with the arguments. */
export function readCommandLine(sections: Record<string, Section>): { chosen: [string, Section][]; options: Options } {
  const { values, positionals } = parse()
  if (values.help) {
    console.log(usage(sections))
    process.exit(0)
  }
  const named = positionals.filter((word) => Object.hasOwn(sections, word))
  const words = positionals.filter((word) => !named.includes(word))
  const knows = ({ filters }: Section) => words.every((word) => filters.flat().includes(word))
  const chosen = Object.entries(sections).filter(([name, section]) =>
    named.length > 0 ? named.includes(name) : knows(section),
  )
  if (chosen.length === 0) refuse(`No section knows "${words.join(' ')}"`)
  for (const [name, section] of chosen) if (!knows(section)) refuse(`${name} does not know "${words.join(' ')}"`)
  if (values.profile !== undefined && (named.join() !== 'overhead' || words.length !== 1))
    refuse('--profile needs the overhead section and one filter, as in: overhead got --profile forbear')

  const lists = chosen.flatMap(([, { filters }]) => filters)
  const wantsOne = (name: string) =>
    words.includes(name) || lists.some((list) => list.includes(name) && !list.some((each) => words.includes(each)))
  const options: Options = {
    quick: values.quick,
    noPeers: values['no-peers'],
    seconds: positive('--seconds', values.seconds) ?? (values.quick ? 1.5 : 14),
    forks: Math.ceil(positive('--forks', values.forks) ?? 1),
    profile: values.profile,
    wants: (...names) => names.every(wantsOne),
  }
  return { chosen, options }
}

export function refuse(message: string): never {
  console.error(`${message}\nSee: npm run bench -- --help`)
  process.exit(2)
}

function parse() {
  try {
    return parseArgs({ options: FLAGS, allowPositionals: true })
  } catch (error) {
    return refuse((error as Error).message)
  }
}

function positive(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined
  const value = Number(text)
  return value > 0 && value < Infinity ? value : refuse(`${flag} must be a number above 0; got "${text}"`)
}

function usage(sections: Record<string, Section>): string {
  const lines = Object.entries(sections).flatMap(([name, { summary, filters }]) => [
    `  ${name.padEnd(14)}${summary}`,
    ...filters.map((list) => `                filters: ${list.join(' ')}`),
  ])
  return `Usage: npm run bench -- [section...] [filter...] [flag...]

Sections (default: all)
${lines.join('\n')}

Flags
  --quick            short runs, to see that everything works
  --no-peers         leave out other libraries
  --seconds N        measuring time for each table of CPU figures (default 14)
  --forks N          split that time over N fresh sets of processes, which evens out their luck with the JIT (default 1)
  --profile VARIANT  profile one row of an overhead table: print its hottest functions and write a .cpuprofile

Examples
  npm run bench -- overhead undici --no-peers
  npm run bench -- overhead got --profile forbear
  npm run bench -- failures blip axios

A missed target is marked in its table and does not change the exit code.`
}
