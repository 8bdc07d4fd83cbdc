name: Packages

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:
    inputs:
      publish:
        description: Publish the page on GitHub Pages
        type: boolean
        default: false

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {target: linux, files: build/packages/tankwars*}
          - {target: windows, files: build/packages/*.zip}
          - {target: web, files: build/web}
    name: ${{ matrix.target }}
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: bash scripts/package ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: tankwars-${{ matrix.target }}
          path: ${{ matrix.files }}
          if-no-files-found: error

  wheel:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: '3.11'
      - run: pip wheel --no-deps --wheel-dir build/wheel .
      - uses: actions/upload-artifact@v4
        with:
          name: tankwars-wheel
          path: build/wheel/*.whl
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: scripts/play --version
      - run: scripts/play train --recipe fighter --generations 3 --out "$RUNNER_TEMP/run"

  publish:
    if: inputs.publish
    needs: package
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: tankwars-web
          path: web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: web
      - id: deploy
        uses: actions/deploy-pages@v4
