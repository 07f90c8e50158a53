# Proves the course after each push, in one short job. `npm test` runs the tests of the kit itself too.
name: Verify

on:
  push:
    branches-ignore: [kit]

permissions:
  contents: read

concurrency:
  group: verify-${{ github.ref }}
  cancel-in-progress: true

jobs:
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - run: npm ci --no-audit --no-fund
      - run: npx tilework verify
        env:
          # Optional. Git does not keep course.json, so without it the hidden inputs come from the public seed.
          TILEWORK_SEED: ${{ secrets.TILEWORK_SEED }}
