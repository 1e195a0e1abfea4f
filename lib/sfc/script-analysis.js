'use strict'
// `bindings` and `imports` of a compiled script. Making them costs about as much as compiling it. A production build
// reads neither, and only a hot update reads `imports`, so each stays JSON until someone does.

/** @typedef {Pick<import('./script.js').ScriptAnalysis, 'bindings' | 'imports'>} Analysis */
/** @typedef {{ [Name in keyof Analysis]: string | Analysis[Name] }} PendingAnalysis */

const ANALYSIS = Symbol('analysis')

/**
 * @param {string} json An object that has the member, unless the script has none.
 * @param {keyof Analysis} name
 */
function decodeMember(json, name) {
  const analysis = JSON.parse(json)
  if (analysis.fromNormalScript) Object.defineProperty(analysis.bindings, '__isScriptSetup', { value: false })
  return analysis[name]
}

/**
 * @param {keyof Analysis} name
 * @returns {PropertyDescriptor & ThisType<{ [ANALYSIS]: PendingAnalysis }>}
 */
const lazyMember = (name) => ({
  enumerable: true,
  configurable: true,
  get() {
    const value = this[ANALYSIS][name]
    return typeof value === 'string' ? (this[ANALYSIS][name] = decodeMember(value, name)) : value
  },
  set(value) {
    this[ANALYSIS][name] = value
  },
})

const [BINDINGS, IMPORTS] = [lazyMember('bindings'), lazyMember('imports')]

/**
 * @template {object} Block
 * @param {Block} block
 * @param {PendingAnalysis} analysis
 * @returns {Block & Analysis}
 */
function withAnalysis(block, analysis) {
  Object.defineProperty(block, ANALYSIS, { value: analysis })
  Object.defineProperty(block, 'bindings', BINDINGS)
  return Object.defineProperty(block, 'imports', IMPORTS)
}

module.exports = { withAnalysis }
