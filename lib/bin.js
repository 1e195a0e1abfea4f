#!/usr/bin/env node
'use strict'
// Lets `npx vueloce` start the native command.
const { spawnSync } = require('node:child_process')
const path = require('node:path')

const command = path.join(__dirname, '..', 'build', process.platform === 'win32' ? 'vueloce.exe' : 'vueloce')
const { error, signal, status } = spawnSync(command, process.argv.slice(2), { stdio: 'inherit' })
if (error) console.error(`vueloce: could not start ${command} (${error.message}). In a checkout, \`npm run setup\` builds it.`)
if (signal) process.kill(process.pid, signal)
process.exitCode = status ?? 2
