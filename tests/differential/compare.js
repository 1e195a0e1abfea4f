// Holds a result against the official compiler's, allowing only for the departures in docs/differences.md.
const assert = require('node:assert/strict')
const { official, vueloce } = require('../support/official.js')

function outcome(observe, compiler) {
  try {
    return { result: JSON.parse(JSON.stringify(observe(compiler))) }
  } catch (error) {
    return { error }
  }
}

const isCrash = (error) => error instanceof TypeError || error instanceof RangeError || error instanceof ReferenceError

/** The JavaScript anywhere in a result. */
function codeIn(result) {
  return [result.code, result.script?.content, result.template?.code].filter(Boolean)
}

function isValidCode(code) {
  try {
    const options = { sourceType: 'unambiguous', allowReturnOutsideFunction: true, plugins: ['typescript'] }
    return Boolean(official.sfc.babelParse(code, options))
  } catch {
    return false
  }
}

/**
 * `isDeparture(expected, actual)` may name further outcomes on which the official compiler is wrong.
 * Gives whether the two were alike.
 */
function assertAlike(observe, isDeparture = () => false) {
  official.sfc.parseCache.clear()
  const actual = outcome(observe, vueloce)
  const expected = outcome(observe, official)
  if (isCrash(actual.error)) throw actual.error
  if (expected.error && actual.error) return true
  try {
    if (actual.error) throw actual.error
    assert.deepEqual(actual.result, expected.result ?? expected.error)
    return true
  } catch (difference) {
    const isBroken = expected.error ? isCrash(expected.error) : !codeIn(expected.result).every(isValidCode)
    if (isBroken || isDeparture(expected, actual)) return false
    throw difference
  }
}

module.exports = { assertAlike }
