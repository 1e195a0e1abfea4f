'use strict'
// What the project's scripts share.
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')

const root = path.join(__dirname, '..')

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message)
  process.exit(1)
}

/**
 * Runs a program in the project's root, and ends this script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
function run(program, args, options = {}) {
  const { error, status } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options })
  if (error) fail(`Could not run ${program}: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}

/** @type {(args: string[], options: import('node:child_process').SpawnSyncOptions) => void} */
const npm = (args, options) => run('npm', args, { shell: process.platform === 'win32', ...options })

/** @param {string} folder */
function readManifest(folder) {
  const file = path.join(folder, 'package.json')
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : {}
}

/**
 * Installs the dependencies of the package in `folder`, unless each is there in its pinned version.
 * @param {string} folder
 */
function installNpmPackages(folder) {
  const { dependencies, devDependencies } = readManifest(folder)
  const isCurrent = Object.entries({ ...dependencies, ...devDependencies }).every(([name, pinned]) => {
    const { version } = readManifest(path.join(folder, 'node_modules', name))
    return pinned === version || pinned.endsWith(`@${version}`) // The second is an alias: "npm:vue@2.7.16".
  })
  if (!isCurrent) npm(['ci', '--include=dev', '--no-audit', '--no-fund'], { cwd: folder })
}

module.exports = { fail, installNpmPackages, npm, readManifest, root, run }
