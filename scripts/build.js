'use strict'
// Runs CMake: for this platform in build/, and for WebAssembly in build-wasm/.
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { WASM_FILE } = require('../lib/binaries.js')
const { root, run } = require('./tools.js')

/** The Debian package of each program without which nothing can be built. On Windows, CMake finds Visual Studio. */
const TOOLS = process.platform === 'win32' ? { cmake: 'cmake' } : { cmake: 'cmake', 'c++': 'g++', make: 'make' }
const CLANG_PACKAGES = ['clang-19', 'libclang-rt-19-dev', 'llvm-19']
const WASM_PACKAGES = [
  'clang-19',
  'lld-19',
  'llvm-19',
  'wasi-libc',
  'libc++-19-dev-wasm32',
  'libc++abi-19-dev-wasm32',
  'libclang-rt-19-dev-wasm32',
]

/** @param {string} program */
const isOnPath = (program) => !spawnSync(program, ['--version']).error

const missingTools = () => Object.entries(TOOLS).flatMap(([program, name]) => (isOnPath(program) ? [] : [name]))

/** @param {string} name A Debian package. */
const isInstalled = (name) => spawnSync('dpkg-query', ['-W', '-f=${db:Status-Status}', name]).stdout?.toString() === 'installed'

/**
 * Clang's build is the faster one, but only with a profile, for which it needs all of its packages. CMake reads `CXX`
 * when it first sees a folder.
 */
const preferredCompiler = () => (CLANG_PACKAGES.every(isInstalled) ? { CXX: 'clang++-19' } : {})

/** @param {string[]} packages Debian's names for the missing tools. */
function adviceFor(packages) {
  /** @type {Record<string, string>} */
  const advice = {
    darwin: 'xcode-select --install && brew install cmake',
    win32: 'winget install Kitware.CMake    (and Visual Studio 2022, with its C++ tools)',
  }
  const command = advice[process.platform] ?? `sudo apt-get install ${packages.join(' ')}    (on Debian and Ubuntu)`
  return `vueloce is built with CMake 3.24 or later and a C++20 compiler. To install what is missing:\n\n  ${command}\n`
}

const WASM_ADVICE = `The WebAssembly build needs the WASI SDK, in the folder that WASI_SDK_PATH names, or on Debian:

  sudo apt-get install ${WASM_PACKAGES.join(' ')}
`

/**
 * @param {string} folder
 * @param {string[]} settings
 * @param {NodeJS.ProcessEnv} [defaults] For what the environment does not set.
 * @returns {boolean} Whether CMake found all that the settings need.
 */
function configure(folder, settings, defaults) {
  const args = ['-S', '.', '-B', folder, '--log-level=WARNING', '-DCMAKE_BUILD_TYPE=Release', ...settings]
  return spawnSync('cmake', args, { cwd: root, stdio: 'inherit', env: { ...defaults, ...process.env } }).status === 0
}

/**
 * @param {string} folder
 * @param {string[]} targets None stands for all.
 */
function build(folder, targets) {
  const args = ['--build', folder, '--config', 'Release', '--parallel', String(os.availableParallelism())]
  // With paths that are relative to the checkout, a second checkout finds the first one's objects in ccache.
  run('cmake', [...args, ...targets.flatMap((target) => ['--target', target])], { env: { CCACHE_BASEDIR: root, ...process.env } })
}

/**
 * @param {{ command?: boolean, tests?: boolean }} wanted Besides the addon.
 * @returns {boolean} False if a library that they need can be neither found nor fetched.
 */
function buildNative({ command, tests }) {
  const settings = [`-DVUELOCE_COMMAND=${command ? 'ON' : 'OFF'}`]
  if (tests) settings.push('-DVUELOCE_TESTS=ON')
  if (isOnPath('ccache')) settings.push('-DCMAKE_CXX_COMPILER_LAUNCHER=ccache')
  if (!configure('build', settings, preferredCompiler())) return false
  build('build', tests ? [] : command ? ['addon', 'command'] : ['addon'])
  return true
}

/** @returns {boolean} False if the tools for WebAssembly are missing. */
function buildWasm() {
  const folder = path.join(root, 'build-wasm')
  if (!configure(folder, ['--toolchain', 'cmake/wasm-toolchain.cmake'])) {
    fs.rmSync(folder, { recursive: true, force: true }) // CMake would remember the compiler that does not work.
    return false
  }
  build(folder, [])
  fs.cpSync(path.join(folder, 'vueloce.wasm'), WASM_FILE)
  fs.chmodSync(WASM_FILE, 0o644) // The linker takes it for a program.
  return true
}

module.exports = { CLANG_PACKAGES, WASM_ADVICE, WASM_PACKAGES, adviceFor, buildNative, buildWasm, isInstalled, isOnPath, missingTools }
