// Holds a result against the official compiler's, allowing only for the departures in docs/differences.md.
const assert = require('node:assert/strict')
const { isDeepStrictEqual } = require('node:util')
const { departureOf, isCrash } = require('./departures.js')

function outcomeOf(observe) {
  try {
    const result = JSON.parse(JSON.stringify(observe()))
    const errors = result.errors ?? result.template?.errors ?? []
    return { result, errors, code: [result.code, result.script?.content, result.template?.code].filter(Boolean) }
  } catch (thrown) {
    return { thrown, errors: [], code: [] }
  }
}

/** Messages are in our own words, and tests/parser.test.js compares the places of syntax errors in scripts. */
const kindOf = ({ name, code, loc }) => JSON.stringify([name, code, loc?.start])

/** Gives 'same', 'both throw' or the name of a departure. Any other outcome is a failed assertion. */
function compare({ compilers, observe }, source, options) {
  const [theirs, ours] = compilers.map((compiler) => outcomeOf(() => observe(compiler, source, options)))
  if (isCrash(ours.thrown)) throw ours.thrown
  if (theirs.thrown && ours.thrown && kindOf(theirs.thrown) === kindOf(ours.thrown)) return 'both throw'
  if (isDeepStrictEqual(ours, theirs)) return 'same'
  const departure = departureOf({ theirs, ours, source })
  if (!departure) assert.deepEqual(ours.result ?? String(ours.thrown), theirs.result ?? String(theirs.thrown))
  return departure
}

module.exports = { compare }
