// Holds a result against the official compiler's, allowing only for the departures in docs/differences.md.
const assert = require('node:assert/strict')
const { isDeepStrictEqual } = require('node:util')
const { DEPARTURES, isCrash } = require('./departures.js')

function outcomeOf(observe) {
  try {
    const result = JSON.parse(JSON.stringify(observe()))
    const errors = result.errors ?? result.template?.errors ?? []
    return { result, errors, code: [result.code, result.script?.content, result.template?.code].filter(Boolean) }
  } catch (thrown) {
    return { thrown, errors: [], code: [] }
  }
}

/** Gives 'same', 'both throw' or the name of a departure. Any other outcome is a failed assertion. */
function compare({ compilers, observe }, source, options) {
  const run = (text, changes) => compilers.map((compiler) => outcomeOf(() => observe(compiler, text, { ...options, ...changes })))
  const [theirs, ours] = run(source)
  if (isCrash(ours.thrown)) throw ours.thrown
  if (theirs.thrown && ours.thrown) return 'both throw'
  if (isDeepStrictEqual(ours, theirs)) return 'same'
  const departure = Object.keys(DEPARTURES).find((name) => DEPARTURES[name]({ theirs, ours, source, options }))
  if (!departure) assert.deepEqual(ours.result ?? String(ours.thrown), theirs.result ?? String(theirs.thrown))
  return departure
}

module.exports = { compare }
