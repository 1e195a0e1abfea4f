// Generated and altered Vue 3 components, against the official compiler. NODE_ENV picks Vue's flavour.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const fc = require('fast-check')
const { compare } = require('./compare.js')
const { DEPARTURES } = require('./departures.js')
const { settings } = require('./settings.js')
const SUITES = require('./vue3-suites.js')

// Both compilers warn of much that the grammar makes.
console.warn = console.error = () => {}

for (const [name, suite] of Object.entries(SUITES)) {
  test(name, (t) => {
    const verdicts = {}
    const property = fc.property(suite.sources, suite.options, (source, options) => {
      const verdict = compare(suite, source, options)
      verdicts[verdict] = (verdicts[verdict] ?? 0) + 1
    })
    fc.assert(property, settings)
    t.diagnostic(JSON.stringify(verdicts))
    assert.ok(verdicts.same > settings.numRuns / 3, 'too few cases were compared in full')
  })
}

test('each departure that is allowed for is documented', () => {
  const page = fs.readFileSync(path.join(__dirname, '../../docs/differences.md'), 'utf8')
  const headings = [...page.matchAll(/^#+ (.*)/gm)].map(([, heading]) => heading)
  assert.deepEqual(Object.keys(DEPARTURES).filter((name) => !headings.includes(name)), [])
})
