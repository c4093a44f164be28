# Tests every push and pull request, and then publishes main to GitHub Pages.
# A release gets the built site, compilers included, so that an author needs no Rust.
# In the repository's settings, set Pages' source to GitHub Actions.
name: CI

on:
  push:
  pull_request:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.event_name }}-${{ github.ref }}
  # A run on main may be halfway through publishing.
  cancel-in-progress: ${{ github.ref != 'refs/heads/main' }}

env:
  NODE: 22
  # Warnings are errors, and each release of clippy has new ones.
  RUST: 1.95.0

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ env.NODE }}
      - run: rustup default "$RUST"
      - run: .ci/run

  publish:
    needs: test
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ env.NODE }}
      - run: rustup default "$RUST"
      - id: pages
        uses: actions/configure-pages@v6
      - run: npm run build
        env:
          UPSOLVE_SITE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deployment
        uses: actions/deploy-pages@v5

  attach:
    needs: test
    if: github.event_name == 'release'
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ env.NODE }}
      - run: rustup default "$RUST"
      - run: npm run build
      - run: mv dist upsolve && zip -qr upsolve-site.zip upsolve
      - run: gh release upload "$GITHUB_REF_NAME" upsolve-site.zip --clobber
        env:
          GH_TOKEN: ${{ github.token }}
