packages:
  - packages/*
  - apps/*
  - tooling/*

# Lets `npm start` and `npm test` work in a fresh clone.
verifyDepsBeforeRun: install

overrides:
  # cookie 2 declares Node 22.
  light-my-request>cookie: ^1.0.2

ignoredBuiltDependencies:
  - esbuild
