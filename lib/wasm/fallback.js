'use strict'
// The compiler as WebAssembly under Node, where the addon is not used.
const fs = require('node:fs')
const { isMainThread } = require('node:worker_threads')
const { createBinding } = require('./binding.js')
const { disk } = require('./disk.js')

/**
 * @param {string} file
 * @param {string} [reason] Why the addon is not used, unless the user asked for that.
 */
function loadWasm(file, reason) {
  if (!fs.existsSync(file)) {
    throw new Error(
      reason
        ? `vueloce: ${reason}, and there is no WebAssembly build. In a checkout, \`npm run setup\` builds the addon.`
        : 'vueloce: VUELOCE_WASM=1, but there is no WebAssembly build. In a checkout, `npm run setup -- --wasm` makes it.',
    )
  }
  if (reason && isMainThread) {
    console.warn(`vueloce: ${reason}, so it runs as WebAssembly, which is slower. VUELOCE_WASM=1 hides this notice.`)
  }
  return createBinding(new WebAssembly.Module(fs.readFileSync(file)), disk)
}

module.exports = { loadWasm }
