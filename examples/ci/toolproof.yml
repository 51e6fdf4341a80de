# Copy to .github/workflows/toolproof.yml.
name: toolproof

on:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # Needs no key and no model, so it also runs on pull requests from forks.
  tools:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - uses: OWNER/toolproof@main
        with:
          suite: evals
          contract: evals/contract.json
          probe: true
          replay: evals/recorded

  agent:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      # Install here whatever your own servers need.

      # Replace OWNER with the account that hosts toolproof, and main with a tag or a commit.
      - uses: OWNER/toolproof@main
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
        with:
          suite: evals
          agent: openai:gpt-5-mini
          trials: 10
          min-rate: 0.6
          max-severe: 0
          baseline: evals/baseline.json

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: toolproof-run
          path: toolproof-run
