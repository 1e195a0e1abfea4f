'use strict'
// Installs what is missing, and builds the addon and the command into build/.
// --tests adds the unit tests and what the test suite runs; --lint adds the C++ linters.
const { spawnSync } = require('node:child_process')
const os = require('node:os')
const path = require('node:path')
const { parseArgs } = require('node:util')
const { unpackPackages } = require('./published.js')
const { fail, installNpmPackages, root, run } = require('./tools.js')

/** The Debian package of each program without which nothing can be built. */
const TOOLS = { cmake: 'cmake', 'c++': 'g++', make: 'make' }
// CMake fetches its own copy of a library that the system lacks.
const LIBRARIES = ['libcli11-dev', 'libfmt-dev', 'libutfcpp-dev']
const FOR_TESTS = ['libgtest-dev', 'chromium']
const FOR_LINT = ['clang-format-19', 'clang-tidy-19']

/** @param {string} program */
const isOnPath = (program) => !spawnSync(program, ['--version']).error

/** @param {string} name */
const isInstalled = (name) => spawnSync('dpkg-query', ['-W', '-f=${db:Status-Status}', name]).stdout?.toString() === 'installed'

/** @param {string[]} wanted Debian packages, besides the tools. */
function installSystemPackages(wanted) {
  // On Windows, CMake finds Visual Studio by itself.
  const needed = Object.entries(process.platform === 'win32' ? { cmake: TOOLS.cmake } : TOOLS)
  const tools = needed.filter(([program]) => !isOnPath(program)).map(([, name]) => name)
  if (!isOnPath('apt-get')) {
    if (tools.length > 0) fail('Install CMake 3.24 or later and a C++20 compiler, then try again.')
    return
  }
  const missing = [...tools, ...wanted.filter((name) => !isInstalled(name))]
  if (missing.length === 0) return
  if (process.getuid?.() === 0) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
    run('apt-get', ['update', '-qq'], { env })
    run('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', ...missing], { env })
    return
  }
  const advice = `Some system packages are missing. To install them:\n\n  sudo apt-get install ${missing.join(' ')}\n`
  if (tools.length > 0) fail(advice)
  console.error(`${advice}\nGoing on without them.`)
}

const { values: options } = parseArgs({ options: { tests: { type: 'boolean' }, lint: { type: 'boolean' } } })

installNpmPackages(root)
installSystemPackages([...LIBRARIES, ...(options.tests ? FOR_TESTS : []), ...(options.lint ? FOR_LINT : [])])
if (options.tests) {
  unpackPackages()
  installNpmPackages(path.join(root, 'tests', 'e2e'))
}

const settings = ['-DCMAKE_BUILD_TYPE=Release', ...(options.tests ? ['-DVUELOCE_TESTS=ON'] : [])]
run('cmake', ['-S', '.', '-B', 'build', '--log-level=WARNING', ...settings])
const targets = options.tests ? [] : ['--target', 'addon', 'command']
run('cmake', ['--build', 'build', '--config', 'Release', '--parallel', String(os.availableParallelism()), ...targets])
