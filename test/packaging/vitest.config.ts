import { defineConfig } from 'vitest/config'

// These tests install from the registry and take minutes, so `npm test` leaves them to `npm run test:packaging`.
export default defineConfig({
  root: import.meta.dirname,
  test: {
    include: ['*.test.ts'],
    globalSetup: 'artifacts.ts',
    testTimeout: 600_000,
    hookTimeout: 600_000,
    maxWorkers: 2,
  },
})
