# A tag such as v1.2.3 publishes one package, with the addon and the command for each platform below, and WebAssembly.
# Started by hand, the workflow stops at the tarball.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04-arm, macos-15, macos-15-intel, windows-2022]
    runs-on: ${{ matrix.os }}
    env:
      MACOSX_DEPLOYMENT_TARGET: '13.3' # The first with std::to_chars for doubles.
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: node scripts/package.js native
      - run: node --test tests/compile.test.js tests/script.test.js tests/style.test.js
      - run: node lib/bin.js check examples
      # An artifact would forget that the command is executable.
      - run: tar cf ${{ matrix.os }}.tar dist/native
      - uses: actions/upload-artifact@v4
        with:
          name: native-${{ matrix.os }}
          path: ${{ matrix.os }}.tar

  # Adds Linux on x64 and WebAssembly, with the Debian packages that scripts/setup.js installs.
  pack:
    needs: native
    runs-on: ubuntu-24.04
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD"
      - run: bash .ci/run
      - uses: actions/download-artifact@v4
        with:
          pattern: native-*
          merge-multiple: true
      - run: for archive in *.tar; do tar xf "$archive"; done
      - run: npm pack
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: vueloce-*.tgz

  publish:
    if: github.event_name == 'push'
    needs: pack
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: package
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      # The file exists only if the tag matches the package's version.
      - run: |
          npm config set "$(npm config get registry | sed 's/^https://'):_authToken" "$NPM_TOKEN"
          npm publish "./vueloce-${GITHUB_REF_NAME#v}.tgz"
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
