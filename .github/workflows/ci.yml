name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  actions: read
  contents: read

jobs:
  affected:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      # Sets NX_BASE to the last commit that passed, or to a pull request's base.
      - uses: nrwl/nx-set-shas@v4
      # The runner has Chrome and PostgreSQL.
      - run: sudo apt-get update && sudo apt-get install --yes fonts-thai-tlwg
      # Ubuntu's rclone is too old to serve S3.
      - run: $CONDA/bin/conda create --yes --prefix ~/.cache/krapao/rclone --override-channels -c conda-forge rclone
      - run: npm test
        env:
          CHROMIUM_PATH: /usr/bin/google-chrome
      - run: npx cypress install && npx nx affected --target smoke
