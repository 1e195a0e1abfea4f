// When a result may differ from the official one. Each name is a heading in docs/differences.md.
const { isDeepStrictEqual } = require('node:util')
const { official } = require('../support/official.js')

const isCrash = (thrown) =>
  [TypeError, RangeError, ReferenceError].some((kind) => thrown instanceof kind) || /^Codegen node is missing/.test(thrown?.message)

function isValidCode(code) {
  try {
    const options = { sourceType: 'unambiguous', allowReturnOutsideFunction: true, plugins: ['typescript'] }
    return Boolean(official.sfc.babelParse(code, options))
  } catch {
    return false
  }
}

const refuses = ({ thrown, errors }) => Boolean(thrown) || errors.length > 0
const works = (outcome) => !refuses(outcome) && outcome.code.every(isValidCode)

/** Two errors at one place may come in either order, and ours may have a place where Vue's has none. */
function startAlike([theirs], errors) {
  const first = errors.filter(({ start }) => start?.offset === errors[0].start?.offset)
  return first.some((error) => isDeepStrictEqual(error, theirs) || (!theirs.start && error.code === theirs.code))
}

const DEPARTURES = {
  'Input that crashes the official compiler': ({ theirs, ours }) => isCrash(theirs.thrown) && (refuses(ours) || works(ours)),
  'After the first error': ({ theirs, ours }) => theirs.errors.length > 0 && startAlike(theirs.errors, ours.errors),
  'Output that is not JavaScript': ({ theirs, ours }) => !refuses(theirs) && !works(theirs) && (refuses(ours) || works(ours)),
}

module.exports = { DEPARTURES, isCrash, isValidCode }
