'use strict'
// Finds the compiled parts of the package, and loads the compiler under Node. The bundle for browsers has
// lib/wasm/embedded.js in the place of this file.
const fs = require('node:fs')
const path = require('node:path')

const root = path.dirname(__dirname)
const platform = `${process.platform}-${process.arch}`

const ADDON = 'vueloce.node'
const COMMAND = process.platform === 'win32' ? 'vueloce.exe' : 'vueloce'
const WASM_FILE = `${root}/dist/vueloce.wasm`
/** The package has such a folder for each platform that it was built on. */
const PLATFORM_FOLDER = `${root}/dist/native/${platform}`

/**
 * A checkout's own build comes first.
 * @param {string} name `ADDON` or `COMMAND`.
 */
const findNative = (name) => [`${root}/build/${name}`, `${PLATFORM_FOLDER}/${name}`].find(fs.existsSync)

/** @param {string} [reason] */
const loadWasm = (reason) => require('./wasm/fallback.js').loadWasm(WASM_FILE, reason)

/** @returns {import('./bridge.js').Binding} */
function loadBinding() {
  if (process.env.VUELOCE_WASM === '1') return loadWasm()
  const addon = findNative(ADDON)
  if (!addon) return loadWasm(`there is no native addon for ${platform}`)
  try {
    return require(addon)
  } catch (error) {
    return loadWasm(`the native addon does not load here (${/** @type {Error} */ (error).message})`)
  }
}

/** Under Node the binding is ready at once. */
async function prepareBinding() {}

module.exports = { ADDON, COMMAND, PLATFORM_FOLDER, WASM_FILE, findNative, loadBinding, platform, prepareBinding }
