'use strict'
// Loads the compiler under Node. The bundle for browsers has lib/wasm/embedded.js in the place of this file.
const fs = require('node:fs')
const { ADDON, WASM_FILE, findNative, platform } = require('./binaries.js')

/** @import { Binding } from './bridge.js' */

/**
 * @param {string} [reason] Why the addon is not used, unless the user asked for that.
 * @returns {Binding}
 */
function loadWasm(reason) {
  if (!fs.existsSync(WASM_FILE)) {
    throw new Error(
      reason
        ? `vueloce: ${reason}, and there is no WebAssembly build. In a checkout, \`npm run setup\` builds the addon.`
        : 'vueloce: VUELOCE_WASM=1, but there is no WebAssembly build. In a checkout, `npm run setup -- --wasm` makes it.',
    )
  }
  // Loading that module takes longer than loading the addon, so it waits until it is needed.
  if (reason && require('node:worker_threads').isMainThread) {
    console.warn(`vueloce: ${reason}, so it runs as WebAssembly, which is slower. VUELOCE_WASM=1 hides this notice.`)
  }
  const { createBinding } = require('./wasm/binding.js')
  return createBinding(new WebAssembly.Module(fs.readFileSync(WASM_FILE)), require('./wasm/disk.js').disk)
}

/** @returns {Binding} */
function load() {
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

module.exports = { binding: load(), prepareBinding }
