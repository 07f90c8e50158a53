# Publishes the students' site on GitHub Pages. docs/site.md says how to set it up.
# It runs only by hand, so that a push never releases a stage or a reference.
name: Publish the site

on:
  workflow_dispatch:
    inputs:
      through:
        description: The last stage in it (empty for all)
      solutions-through:
        description: The last stage whose reference is released (empty for none)
      assignment:
        description: An assignment of term.yaml, in place of the last stage

permissions:
  contents: read

concurrency: pages

jobs:
  write:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - if: ${{ !github.event.repository.private }}
        run: echo "::warning::This repository is public, so students can read its references and hidden checks."
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - run: npm ci --no-audit --no-fund
      - run: >-
          npx tilework site --out site
          ${THROUGH:+--through "$THROUGH"}
          ${SOLUTIONS:+--solutions-through "$SOLUTIONS"}
          ${ASSIGNMENT:+--assignment "$ASSIGNMENT"}
        env:
          THROUGH: ${{ inputs.through }}
          SOLUTIONS: ${{ inputs.solutions-through }}
          ASSIGNMENT: ${{ inputs.assignment }}
          # Optional. With it, the scan looks for your own seed.
          TILEWORK_SEED: ${{ secrets.TILEWORK_SEED }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: write
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
