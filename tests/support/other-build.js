// Preloaded, this makes the tests use the addon in the folder VUELOCE_BUILD. See .ci/sanitize.
const path = require('node:path')
const binaries = require('../../lib/binaries.js')

const addon = path.resolve(__dirname, '../..', process.env.VUELOCE_BUILD, binaries.ADDON)
// If it cannot be loaded, that must be a failure, and not a reason to turn to WebAssembly.
const binding = require(addon)
binaries.loadBinding = () => binding
