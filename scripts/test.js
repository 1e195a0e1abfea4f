'use strict'
// Runs the C++ unit tests, then each *.test.js in tests/, then some of those again through WebAssembly.
// `scripts/setup.js --tests` builds what they need. tests/package builds and installs, and has a script of its own.
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { root, run } = require('./tools.js')

const jobs = String(os.availableParallelism())
run('ctest', ['--test-dir', 'build', '-C', 'Release', '--parallel', jobs, '--output-on-failure', '--no-tests=error'])

const files = fs
  .readdirSync(path.join(root, 'tests'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.test.js') && !file.includes('node_modules') && path.dirname(file) !== 'package')
  .map((file) => path.join('tests', file))
run(process.execPath, ['--test', '--test-reporter=spec', ...files])

const throughWasm = ['compile', 'limits', 'script', 'style', 'types'].map((name) => path.join('tests', `${name}.test.js`))
run(process.execPath, ['--test', '--test-reporter=spec', ...throughWasm], { env: { ...process.env, VUELOCE_WASM: '1' } })
