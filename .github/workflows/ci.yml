name: CI

on:
  push:
    branches: [main]
  pull_request:
  # A journey may pass through a domain whose changes do not run it, so everything runs each night.
  schedule:
    - cron: '0 19 * * *'

permissions:
  actions: read
  contents: read

jobs:
  workflow:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: '"$CONDA/bin/conda" create --yes --prefix ~/actionlint --override-channels -c conda-forge actionlint'
      - run: ~/actionlint/bin/actionlint
      - run: shellcheck deploy/*.sh .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        # The oldest that is supported, and the image's.
        node: [20, 24]
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      NX_CACHE_DIRECTORY: .nx/cache
      NX_WORKSPACE_DATA_DIRECTORY: .nx/workspace-data
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      # Sets NX_BASE to the last commit that passed, or to a pull request's base.
      - uses: nrwl/nx-set-shas@v5
        if: github.event_name != 'schedule'
      - uses: actions/cache@v6
        with:
          path: .nx
          key: nx-node${{ matrix.node }}-${{ github.sha }}-${{ github.run_attempt }}
          restore-keys: nx-node${{ matrix.node }}-
      # The runner has Chrome and PostgreSQL.
      - run: sudo apt-get update && sudo apt-get install --yes age fonts-thai-tlwg
      # Ubuntu's rclone is too old to serve S3.
      - run: '"$CONDA/bin/conda" create --yes --prefix ~/.cache/krapao/rclone --override-channels -c conda-forge rclone'
      - run: npm test
        env:
          CHROMIUM_PATH: /usr/bin/google-chrome
      - run: npx cypress install && npx nx affected --target smoke
