'use strict'
// Runs the C++ unit tests, then each *.test.js in tests/. `scripts/setup.js --tests` builds what they need.
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { root, run } = require('./tools.js')

const jobs = String(os.availableParallelism())
run('ctest', ['--test-dir', 'build', '-C', 'Release', '--parallel', jobs, '--output-on-failure', '--no-tests=error'])

const files = fs
  .readdirSync(path.join(root, 'tests'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.test.js') && !file.includes('node_modules'))
  .map((file) => path.join('tests', file))
run(process.execPath, ['--test', '--test-reporter=spec', ...files])
