import { LIMIT_RULE } from './suggestion.js'
import { wrap } from './wording.js'

export const HOW_TO_OBSERVE = `Run your service with FORBEAR_OBSERVE set to a folder, send it some traffic,
and then report on that folder:

  FORBEAR_OBSERVE=observed node --import forbear/auto app.js
  npx forbear report observed`

export const HELP: string = `Usage: forbear report <folder>... [--config | --html]

Shows how each dependency of a service answered while forbear observed it, and
suggests a time limit for it. The files of all processes are merged.

Options:
  --config    Print the suggested limits as JSON, for FORBEAR_CONFIG
  --html      Print a page that draws each latency against its limit
  -h, --help  Print this help

${HOW_TO_OBSERVE}

${wrap(LIMIT_RULE, 78).join('\n')}
`
