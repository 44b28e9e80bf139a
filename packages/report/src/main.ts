#!/usr/bin/env node
import { run } from './run.js'

const { argv, stdout, stderr } = process

// A reader such as `head` may leave early.
stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})

process.exitCode = run(argv.slice(2), { stdout, stderr })
