'use strict'
// Installs what is missing, and builds the addon and the command into build/.
//   --wasm        adds the WebAssembly module and the bundle for browsers
//   --playground  adds those, and the playground's packages
//   --tests       adds those, the unit tests, and what the test suite runs
//   --lint        adds the C++ linters
const { spawnSync } = require('node:child_process')
const path = require('node:path')
const { parseArgs } = require('node:util')
const { CLANG_PACKAGES, WASM_ADVICE, WASM_PACKAGES, adviceFor, buildNative, buildWasm, isInstalled, isOnPath, missingTools } = require('./build.js')
const { bundleForBrowsers } = require('./bundle.js')
const { unpackPackages } = require('./published.js')
const { fail, installNpmPackages, root, run } = require('./tools.js')

// CMake fetches its own copy of a library that the system lacks.
const LIBRARIES = ['libcli11-dev', 'libfmt-dev', 'libutfcpp-dev']
const FOR_TESTS = ['libgtest-dev', 'chromium', 'ccache']
const FOR_LINT = ['clang-format-19', 'clang-tidy-19']

/** @param {string} name */
const isOffered = (name) => spawnSync('apt-cache', ['show', name]).status === 0

/** @param {string[]} wanted Debian packages, besides the tools. */
function installSystemPackages(wanted) {
  const tools = missingTools()
  const hasApt = isOnPath('apt-get')
  const missing = [...tools, ...(hasApt ? wanted.filter((name) => !isInstalled(name)) : [])]
  if (missing.length === 0) return
  if (hasApt && process.getuid?.() === 0) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
    run('apt-get', ['update', '-qq'], { env })
    // An older system has no Clang 19, and builds with its own compiler.
    run('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', ...missing.filter(isOffered)], { env })
    return
  }
  if (tools.length > 0) fail(adviceFor(missing))
  console.error(`Some system packages are missing. To install them:\n\n  sudo apt-get install ${missing.join(' ')}\n\nGoing on without them.`)
}

const flag = /** @type {const} */ ({ type: 'boolean' })
const options = { wasm: flag, playground: flag, tests: flag, lint: flag }
const { tests, lint, playground = tests, wasm = playground } = parseArgs({ options }).values

installNpmPackages(root)
installSystemPackages([
  ...LIBRARIES,
  ...CLANG_PACKAGES,
  ...(tests ? FOR_TESTS : []),
  ...(lint ? FOR_LINT : []),
  ...(wasm && !process.env.WASI_SDK_PATH ? WASM_PACKAGES : []),
])
if (playground) installNpmPackages(path.join(root, 'playground'))
if (tests) {
  unpackPackages()
  for (const folder of ['tests/e2e', 'tests/e2e/vue2', 'tests/package']) installNpmPackages(path.join(root, folder))
}

if (!buildNative({ command: true, tests })) process.exit(1)
if (wasm) {
  if (!buildWasm()) fail(WASM_ADVICE)
  bundleForBrowsers()
}
