'use strict'
// Where the compiled parts of the package are.
const fs = require('node:fs')
const path = require('node:path')

const root = path.join(__dirname, '..')
const platform = `${process.platform}-${process.arch}`

const ADDON = 'vueloce.node'
const COMMAND = process.platform === 'win32' ? 'vueloce.exe' : 'vueloce'
const WASM_FILE = path.join(root, 'dist', 'vueloce.wasm')
/** The package has such a folder for each platform that it was built on. */
const PLATFORM_FOLDER = path.join(root, 'dist', 'native', platform)

/**
 * A checkout's own build comes first.
 * @param {string} name `ADDON` or `COMMAND`.
 */
const findNative = (name) => [path.join(root, 'build', name), path.join(PLATFORM_FOLDER, name)].find((file) => fs.existsSync(file))

module.exports = { ADDON, COMMAND, PLATFORM_FOLDER, WASM_FILE, findNative, platform }
