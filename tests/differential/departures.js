// When a result may differ from the official one. Each name is a heading in docs/differences.md.
const { isDeepStrictEqual } = require('node:util')
const ts = require('typescript')
const { official } = require('../support/official.js')

const isCrash = (thrown) =>
  [TypeError, RangeError, ReferenceError].some((kind) => thrown instanceof kind) || /^Codegen node is missing/.test(thrown?.message)

const isTypeScript = (code) => ts.createSourceFile('a.ts', code, ts.ScriptTarget.Latest).parseDiagnostics.length === 0

/** Babel lets some broken TypeScript through, so TypeScript's parser has a say too. */
function isValidCode(code) {
  if (!isTypeScript(code)) return false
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
  if (!theirs) return false
  const first = errors.filter(({ start }) => start?.offset === errors[0].start?.offset)
  return first.some((error) => isDeepStrictEqual(error, theirs) || (!theirs.start && error.code === theirs.code))
}

const END_OF_FILE_IN_TAG = 9
const LONE_ELSE = 30
const V_BIND_WITHOUT_VALUE = 34
const V_MODEL_WITHOUT_VALUE = 41
const INVALID_EXPRESSION = 46
const BEFORE_HANDLER = /(@|v-on:)\S*\s*=\s*"?$/

const writesMore = (text, { theirs, ours }) => theirs.code.join().split(text).length > ours.code.join().split(text).length
const reports = ({ errors }, code) => errors.some((error) => error.code === code)

/** The text of an expression that one compiler refuses first, and in which the other finds no fault. */
function expressionRefusedBy(refuser, other, source) {
  const { code, loc, start = loc?.start } = refuser.errors[0] ?? refuser.thrown ?? {}
  if (code !== INVALID_EXPRESSION || other.errors.some((error) => error.code === code && error.start.offset === start.offset)) return
  return { before: source.slice(0, start.offset), text: source.slice(start.offset).split(/"|}}/)[0] }
}

/** Each is asked only if vueloce reports an error or gives valid code. */
const DEPARTURES = {
  'Comments in expressions': ({ theirs, ours, source }) =>
    /\/\/|<!--|-->/.test(expressionRefusedBy(theirs, ours, source)?.text) || /<!--|-->/.test(expressionRefusedBy(ours, theirs, source)?.text),
  Handlers: ({ theirs, ours, source }) => BEFORE_HANDLER.test(expressionRefusedBy(theirs, ours, source)?.before),
  'Broken TypeScript in expressions'({ theirs, ours, source }) {
    const { before, text } = expressionRefusedBy(ours, theirs, source) ?? {}
    if (refuses(theirs) || !/(="|{{)\s*$/.test(before) || !text.includes('<')) return false
    return !(BEFORE_HANDLER.test(before) ? [text] : [`(${text})`, `(${text}) => {}`]).some(isTypeScript)
  },
  'Entities in attributes': (both) =>
    [...both.source.matchAll(/&(\w{3,})\b(?!;)/g)].some(([, name]) => writesMore(name, { theirs: both.ours, ours: both.theirs })),
  'Output that is not JavaScript': ({ theirs, ours, source }) =>
    !refuses(theirs) && (!works(theirs) || /\w\(\)\s*=[^=>]/.test(expressionRefusedBy(ours, theirs, source)?.text)),
  'Input that crashes the official compiler': ({ theirs }) => isCrash(theirs.thrown),
  'Mistakes that the official compiler passes over': ({ theirs, ours, source }) =>
    (reports(ours, V_MODEL_WITHOUT_VALUE) && !refuses(theirs) && /v-model[^\s=]*[\s/>]/.test(source)) ||
    (reports(ours, V_BIND_WITHOUT_VALUE) && /\s:[^a-z_$[-]/i.test(source) && theirs.code.join().includes('ssrRender')) ||
    (/v-on="\s*$/.test(expressionRefusedBy(ours, theirs, source)?.before) && /v-on="[^"]*;/.test(source)) ||
    (reports(ours, LONE_ELSE) && /v-if[^<]*v-if/.test(source) && /v-if[.:]/.test(source)) ||
    (/^In v-bind\(/.test(ours.thrown?.message) && !refuses(theirs) && !theirs.code[0].includes('_useCssVars')),
  'A directive with "else" in its name': (both) =>
    /v-(\S+else|else(?!(-if)?[\s=/>.:]))/.test(both.source) && !refuses(both.ours) && writesMore('_attrs', both),
  'Constants in static HTML': (both) =>
    !refuses(both.ours) &&
    ((/({{|")\s*Math\s*(}}|")/.test(both.source) && writesMore('createStaticVNode(', both)) || writesMore('[object Math]', both)),
  'An attribute selector with two values': ({ theirs, ours, source }) =>
    /<style[^]*\[[^\]="]*=[^\]"]+"/.test(source) && isDeepStrictEqual(theirs.code, ours.code) && isDeepStrictEqual(theirs.errors, ours.errors),
  'After the first error': ({ theirs, ours }) =>
    startAlike(theirs.errors, ours.errors) ||
    [theirs, ours].every((outcome) => reports(outcome, END_OF_FILE_IN_TAG)) ||
    // An error in a style's `v-bind()` is placed at the start of the file.
    (theirs.thrown?.code === INVALID_EXPRESSION && theirs.thrown.loc.start.offset === 0 && ours.thrown?.code === INVALID_EXPRESSION),
  // Both refuse the script, one of them for its syntax.
  Scripts: ({ theirs, ours }) =>
    Boolean(theirs.thrown && ours.thrown) && [theirs, ours].some(({ thrown }) => thrown.code === 'BABEL_PARSER_SYNTAX_ERROR'),
}

/** The name of the departure that explains a difference, if there is one. */
function departureOf(both) {
  if (!refuses(both.ours) && !works(both.ours)) return undefined
  return Object.keys(DEPARTURES).find((name) => DEPARTURES[name](both))
}

module.exports = { DEPARTURES, departureOf, isCrash }
