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

const END_OF_FILE_IN_TAG = 9
const V_MODEL_WITHOUT_VALUE = 41
const INVALID_EXPRESSION = 46

const countOfAttrs = ({ code }) => code.join().split('_attrs').length
const reports = ({ errors }, code) => errors.some((error) => error.code === code)

/** The text from where the official compiler refuses an expression to its end, if vueloce finds no fault there. */
function refusedExpression({ theirs, ours, source }) {
  const { code, loc, start = loc?.start } = theirs.errors[0] ?? theirs.thrown ?? {}
  if (code !== INVALID_EXPRESSION || !(refuses(ours) || works(ours))) return ''
  if (ours.errors.some((error) => error.code === code && error.start.offset === start.offset)) return ''
  return source.slice(start.offset).split(/"|}}/)[0]
}

const DEPARTURES = {
  'Comments in expressions': (both) => /\/\/|<!--|-->/.test(refusedExpression(both)),
  Handlers(both) {
    const expression = refusedExpression(both)
    const before = both.source.slice(0, both.theirs.errors[0]?.start?.offset)
    return expression !== '' && /(@|v-on)\S*\s*=\s*"?$/.test(before)
  },
  'Output that is not JavaScript': ({ theirs, ours }) => !refuses(theirs) && !works(theirs) && (refuses(ours) || works(ours)),
  'Input that crashes the official compiler': ({ theirs, ours }) => isCrash(theirs.thrown) && (refuses(ours) || works(ours)),
  'Mistakes that the official compiler passes over': ({ theirs, ours, source }) =>
    !refuses(theirs) &&
    (reports(ours, V_MODEL_WITHOUT_VALUE)
      ? /v-model[^\s=]*(?=[\s/>])/.test(source)
      : /^In v-bind\(\)/.test(ours.thrown?.message) && !theirs.result.script.content.includes('_useCssVars')),
  'A directive with "else" in its name': ({ theirs, ours, source }) =>
    /v-(\S+else|else(?!(-if)?[\s=/>.:]))/.test(source) && works(ours) && countOfAttrs(theirs) > countOfAttrs(ours),
  'After the first error': ({ theirs, ours }) =>
    theirs.errors.length > 0 &&
    (startAlike(theirs.errors, ours.errors) || [theirs, ours].every((outcome) => reports(outcome, END_OF_FILE_IN_TAG))),
}

module.exports = { DEPARTURES, isCrash, isValidCode }
