#!/usr/bin/env node
import { run } from './cli/run.js'

const { argv, env, stdout, stderr } = process

// `npm run simulate` starts us in the repository's root, and keeps the folder that the user was in as INIT_CWD.
const directory = (env.npm_lifecycle_event === 'simulate' && env.INIT_CWD) || process.cwd()

// A reader such as `head` may leave early.
stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})

// A policy module may have opened a connection, say to its quota store, that would hold the process open.
void run(argv.slice(2), { directory, stdout, stderr }).then((code) => stdout.write('', () => process.exit(code)))
