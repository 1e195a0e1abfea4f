'use strict'
// Makes dist/browser.mjs: lib/browser.js as one ES module, with the WebAssembly module inside.
const fs = require('node:fs')
const path = require('node:path')
const { gzipSync } = require('node:zlib')
const { WASM_FILE } = require('../lib/binaries.js')
const { root } = require('./tools.js')

const NAMES = 'compile, compileToFunction, initialize, inspect'

/** @type {import('esbuild').Plugin} */
const embedWasm = {
  name: 'embed-wasm',
  setup(build) {
    build.onResolve({ filter: /\/binaries\.js$/ }, () => ({ path: path.join(root, 'lib', 'wasm', 'embedded.js') }))
    build.onResolve({ filter: /^vueloce\.wasm\.gz$/ }, (request) => ({ path: request.path, namespace: 'embedded' }))
    // Without a module, the bundle still loads, and says what is missing.
    build.onLoad({ filter: /./, namespace: 'embedded' }, () => ({
      contents: fs.existsSync(WASM_FILE) ? gzipSync(fs.readFileSync(WASM_FILE), { level: 9 }) : new Uint8Array(),
      loader: 'binary',
    }))
  },
}

async function bundleForBrowsers() {
  await require('esbuild').build({
    stdin: { contents: `export { ${NAMES} } from './lib/browser.js'`, resolveDir: root },
    outfile: path.join(root, 'dist', 'browser.mjs'),
    bundle: true,
    format: 'esm',
    target: 'es2022',
    // The development flavour is the one that reports every mistake in a template.
    define: { 'process.env.NODE_ENV': '"development"' },
    plugins: [embedWasm],
  })
  fs.writeFileSync(path.join(root, 'dist', 'browser.d.mts'), "export * from './types/browser.js'\n")
}

module.exports = { bundleForBrowsers }
