'use strict'
// Fills dist/ with all that the package holds besides lib/. It installs nothing on the system.
//   pack     for a tarball, which must be complete
//   prepare  for an install from a git URL, which builds what this machine has the tools for
//   native   only this platform's addon and command, for the release workflow to collect
const fs = require('node:fs')
const path = require('node:path')
const { ADDON, COMMAND, PLATFORM_FOLDER } = require('../lib/binaries.js')
const { WASM_ADVICE, adviceFor, buildNative, buildWasm, missingTools } = require('./build.js')
const { bundleForBrowsers } = require('./bundle.js')
const { fail, installNpmPackages, root, run } = require('./tools.js')

const COMMAND_ADVICE = 'The command needs CLI11, fmt and utfcpp: from the system, or else git and a network to fetch them.'

/** @typedef {(advice: string) => void} OnMissing Told of a part that cannot be built. */

/** @param {OnMissing} onMissing */
function addNative(onMissing) {
  const missing = missingTools()
  if (missing.length > 0) fail(adviceFor(missing))
  const hasCommand = buildNative({ command: true })
  if (!hasCommand) {
    onMissing(COMMAND_ADVICE)
    if (!buildNative({ command: false })) fail(adviceFor(['cmake', 'g++']))
  }
  for (const name of hasCommand ? [ADDON, COMMAND] : [ADDON]) {
    fs.cpSync(path.join(root, 'build', name), path.join(PLATFORM_FOLDER, name))
  }
}

/** @param {OnMissing} onMissing */
async function addAll(onMissing) {
  addNative(onMissing)
  if (!buildWasm()) onMissing(WASM_ADVICE)
  await bundleForBrowsers()
  fs.rmSync(path.join(root, 'dist', 'types'), { recursive: true, force: true })
  run(process.execPath, [require.resolve('typescript/bin/tsc'), '-p', 'tsconfig.types.json'])
}

// npm also runs `prepare` after it has installed a checkout's own dependencies, and after `prepack`.
const isDependency = () => path.relative(root, process.env.npm_config_local_prefix ?? path.dirname(root)) !== ''

/** @param {string} purpose */
async function main(purpose) {
  if (purpose === 'prepare') {
    if (isDependency()) await addAll((advice) => console.warn(`${advice}\nGoing on without it.`))
    return
  }
  if (purpose !== 'pack' && purpose !== 'native') fail('Usage: node scripts/package.js pack|prepare|native')
  installNpmPackages(root)
  await (purpose === 'pack' ? addAll(fail) : addNative(fail))
}

main(process.argv[2])
