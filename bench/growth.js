'use strict'
// Shows what ten times the input costs, in each of the long shapes, with source maps on.
const { execFileSync } = require('node:child_process')
const { compile } = require('../lib/index.js')
const { LONG } = require('./shapes.js')

const COUNTS = [5000, 50_000]

/**
 * The least processor time of three compiles for the client and the server, and the memory that the first adds.
 * @param {string} source
 */
function measure(source) {
  /** @param {string} text */
  const millisecondsFor = (text) => {
    const start = process.cpuUsage()
    for (const ssr of [false, true]) compile(text, { filename: 'Large.vue', sourceMap: true, ssr })
    const { user, system } = process.cpuUsage(start)
    return (user + system) / 1000
  }
  const before = process.memoryUsage.rss()
  const first = millisecondsFor(source)
  const megabytes = (process.resourceUsage().maxRSS * 1024 - before) / 2 ** 20
  return { milliseconds: Math.min(first, millisecondsFor(source), millisecondsFor(source)), megabytes }
}

function showGrowth() {
  const rows = Object.keys(LONG).map((name) => {
    // A process's peak memory cannot be reset, so each measurement has its own.
    const [small, large] = COUNTS.map((count) => {
      const output = execFileSync(process.execPath, [__filename], { input: LONG[name](count) })
      return JSON.parse(output.toString())
    })
    /** @param {string} key */
    const ratio = (key) => Number((large[key] / small[key]).toFixed(1))
    const row = { ms: Math.round(large.milliseconds), 'times the time': ratio('milliseconds') }
    return [name, { ...row, MB: Math.round(large.megabytes), 'times the memory': ratio('megabytes') }]
  })
  console.log(`\nGrowth: ${COUNTS[1]} items, against ${COUNTS[0]}`)
  console.table(Object.fromEntries(rows))
}

if (require.main === module) console.log(JSON.stringify(measure(require('node:fs').readFileSync(0, 'utf8'))))

module.exports = { showGrowth }
