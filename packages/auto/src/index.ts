// `node --import forbear/auto app.js` puts every HTTP client that can be reached from here under the default policy.

import { automaticCallStarterOf, processWide } from '@forbear/core/internal'
import { interceptHttpAsFallback } from '@forbear/http/internal'
import { claimProcess, configureOnce, coverUndici, foreignRuntime } from '@forbear/undici/internal'
import { coverGlobalFetch } from './global-fetch.js'

processWide('auto', () => {
  // Even behind another release's `register` there is node:http to cover.
  claimProcess()
  configureOnce()
  const starter = automaticCallStarterOf()
  const where = foreignRuntime()
  if (where) {
    // Bun and Deno only imitate node:http, and a sandbox shares it with every other test file of its process.
    coverGlobalFetch(starter, where)
  } else {
    coverUndici('auto', starter)
    interceptHttpAsFallback(starter)
  }
  return true
})
