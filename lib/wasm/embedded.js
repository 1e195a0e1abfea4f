'use strict'
// Takes the place of lib/binaries.js in the bundle for browsers. The module is inside the bundle, so that no bundler or
// server has to be told about a second file.
const { createBinding } = require('./binding.js')

function notReady() {
  throw new Error('vueloce: call `await initialize()` before compiling')
}

const nothing = () => undefined
/** @type {import('./binding.js').Disk} */
const noDisk = { stat: () => ({ entry: 0 }), read: nothing, realPath: nothing, list: nothing }

const binding = /** @type {import('../bridge.js').Binding} */ (/** @type {unknown} */ ({ call: notReady, callMany: notReady }))

async function load() {
  // @ts-expect-error scripts/bundle.js provides this module.
  const /** @type {Uint8Array<ArrayBuffer>} */ gzipped = require('vueloce.wasm.gz')
  if (gzipped.length === 0) throw new Error('vueloce: this copy was built without the tools for WebAssembly. See its docs/install.md.')
  const bytes = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream('gzip'))
  const response = new Response(bytes, { headers: { 'Content-Type': 'application/wasm' } })
  Object.assign(binding, createBinding(await WebAssembly.compileStreaming(response), noDisk))
}

/** @type {Promise<void> | undefined} */
let loading
const prepareBinding = () => (loading ??= load())

module.exports = { loadBinding: () => binding, prepareBinding }
