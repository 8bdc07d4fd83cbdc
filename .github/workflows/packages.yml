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
      - uses: actions/checkout@v7
      - run: bash scripts/package ${{ matrix.target }}
      - uses: actions/upload-artifact@v7
        with:
          name: tankwars-${{ matrix.target }}
          path: ${{ matrix.files }}
          if-no-files-found: error

  wheel:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: pipx run 'cibuildwheel>=3,<4' --output-dir build/wheel
      - uses: actions/upload-artifact@v7
        with:
          name: tankwars-wheel
          path: build/wheel/*.whl
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v7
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
      - uses: actions/download-artifact@v8
        with:
          name: tankwars-web
          path: web
      - uses: actions/upload-pages-artifact@v5
        with:
          path: web
      - id: deploy
        uses: actions/deploy-pages@v5
