packages:
  - packages/*
  - bench
  - examples
  - test

allowBuilds:
  bun: false
  deno: false
  esbuild: false
  workerd: false

# The tools are declared once, in test/package.json, and lifted to the root, where every package's tests and the root's
# scripts find them. The root cannot declare them: whoever installs forbear from git would have to download them all.
publicHoistPattern:
  - '@forbear/testing'
  - '@types/node'
  - fast-check
  - oxfmt
  - oxlint
  - oxlint-tsgolint
  - tsx
  - vitest
