'use strict'
// Times one compiler in a process of its own, and prints the result as JSON: node measure.js JOB CONTENDER < files.json
const fs = require('node:fs')
const { JOBS } = require('./jobs.js')
const { median } = require('./statistics.js')

// The same for all, because the inputs of each pass add to the peak memory until the next full garbage collection.
const WARM_PASSES = 5

const [job, contender] = process.argv.slice(2)
/** @type {import('./contenders.js').File[]} */
const files = JSON.parse(fs.readFileSync(0, 'utf8'))
console.warn = () => {}

let refused = 0
/** @type {import('./jobs.js').CompileAll | undefined} */
let compileAll

/** @param {number} pass */
async function timePass(pass) {
  // Each pass gets other texts than the last, so that no cache of results can answer.
  const inputs = files.map(({ filename, source }) => ({ filename, source: Buffer.from(`${source}<!--${pass}-->`).toString() }))
  const start = performance.now()
  compileAll ??= JOBS[job].contenders[contender]()
  refused = await compileAll(inputs)
  return performance.now() - start
}

async function main() {
  const times = []
  for (let pass = 0; pass <= WARM_PASSES; pass++) times.push(await timePass(pass))
  const [first, ...warm] = times
  console.log(JSON.stringify({ first, warm: median(warm), refused, peakKilobytes: process.resourceUsage().maxRSS }))
}

main()
