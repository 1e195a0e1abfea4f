'use strict'
// Runs fuzzers that .ci/sanitize has built, one after the other: node fuzz/run.js SECONDS [TARGET...]
// What they learn is kept in .cache/fuzz, and so is each input that fails.
const fs = require('node:fs')
const path = require('node:path')
const { fail, root, run } = require('../scripts/tools.js')
const { seeds } = require('./seeds.js')

const SEEDS = seeds()
const [seconds, ...targets] = process.argv.slice(2)
if (!(Number(seconds) > 0) || !targets.every((target) => target in SEEDS)) {
  fail(`Usage: node fuzz/run.js SECONDS [${Object.keys(SEEDS).join('] [')}]`)
}

for (const target of targets.length > 0 ? targets : Object.keys(SEEDS)) {
  const corpus = path.join(root, '.cache', 'fuzz', target)
  fs.mkdirSync(corpus, { recursive: true })
  for (const [index, seed] of SEEDS[target].entries()) {
    // The last byte picks the options.
    fs.writeFileSync(path.join(corpus, `seed-${index}`), seed + String.fromCharCode(index % 120))
  }
  const settings = {
    max_total_time: seconds,
    max_len: 2048,
    timeout: 20,
    dict: path.join(__dirname, 'words.dict'),
    artifact_prefix: `${corpus}-`,
    print_final_stats: 1,
    verbosity: 0,
  }
  const flags = Object.entries(settings).map(([name, value]) => `-${name}=${value}`)
  run(path.join(root, 'build-address', 'fuzz', `fuzz_${target}`), [...flags, corpus])
}
