'use strict'
// Times one compiler in a process of its own, and prints the result as JSON: node measure.js CONTENDER MODE
const { PACKAGES, componentsOf } = require('../scripts/published.js')
const { CONTENDERS, MODES } = require('./contenders.js')
const { median } = require('./statistics.js')

// The same for all, because the inputs of each pass add to the peak memory until the next full garbage collection.
const WARM_PASSES = 5

const [contender, mode] = process.argv.slice(2)
const files = PACKAGES.flatMap(componentsOf)
const bytes = files.reduce((sum, { source }) => sum + Buffer.byteLength(source), 0)
console.warn = () => {}

let failures = 0
/** @type {ReturnType<import('./contenders.js').Contender> | undefined} */
let compile

/** @param {number} pass */
function timePass(pass) {
  // Each pass gets other texts than the last, so that no cache of results can answer.
  const inputs = files.map(({ filename, source }) => ({ filename, source: Buffer.from(`${source}<!--${pass}-->`).toString() }))
  failures = 0
  const start = performance.now()
  compile ??= CONTENDERS[contender](MODES[mode])
  for (const input of inputs) {
    try {
      if (!compile(input)) failures++
    } catch {
      failures++
    }
  }
  return performance.now() - start
}

const first = timePass(0)
const warm = Array.from({ length: WARM_PASSES }, (_, index) => timePass(index + 1))
const peakKilobytes = process.resourceUsage().maxRSS
console.log(JSON.stringify({ files: files.length, bytes, first, warm: median(warm), failures, peakKilobytes }))
