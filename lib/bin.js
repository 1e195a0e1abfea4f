#!/usr/bin/env node
'use strict'
// Lets `npx vueloce` start the native command.
const { spawnSync } = require('node:child_process')
const { COMMAND, findNative, platform } = require('./binaries.js')

const ADVICE = `The command is a native program, and this copy has none that runs here.
The JavaScript entries, such as vueloce/vite and compile(), do not need it.
To build it on this machine, install vueloce from its git repository, or run \`npm run setup\` in a checkout.`

/** @param {string} reason */
function giveUp(reason) {
  console.error(`vueloce: ${reason}.\n${ADVICE}`)
  return 2
}

function run() {
  const command = findNative(COMMAND)
  if (!command) return giveUp(`there is no command for ${platform}`)
  const { error, signal, status } = spawnSync(command, process.argv.slice(2), { stdio: 'inherit' })
  if (error) return giveUp(`${command} could not be started (${error.message})`)
  if (signal) process.kill(process.pid, signal)
  return status ?? 2
}

process.exitCode = run()
