packages:
  - packages/*
  - bench
  - examples
  - test

allowBuilds:
  esbuild: false
