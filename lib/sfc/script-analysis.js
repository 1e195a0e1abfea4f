'use strict'
// `bindings` and `imports` of a compiled script. Making them costs about as much as compiling it, and a production
// build reads neither, so they stay JSON until someone does.

/** @typedef {Pick<import('./script.js').ScriptAnalysis, 'bindings' | 'imports'> & { fromNormalScript?: boolean }} Analysis */

const ANALYSIS = Symbol('analysis')

/**
 * @param {{ [ANALYSIS]: string | Analysis }} block
 * @returns {Analysis}
 */
function analysisOf(block) {
  if (typeof block[ANALYSIS] !== 'string') return block[ANALYSIS]
  const analysis = JSON.parse(block[ANALYSIS])
  if (analysis.fromNormalScript) Object.defineProperty(analysis.bindings, '__isScriptSetup', { value: false })
  return (block[ANALYSIS] = analysis)
}

/**
 * @param {'bindings' | 'imports'} name
 * @returns {PropertyDescriptor & ThisType<any>}
 */
const lazyMember = (name) => ({
  enumerable: true,
  configurable: true,
  get() {
    return analysisOf(this)[name]
  },
  set(value) {
    analysisOf(this)[name] = value
  },
})

const [BINDINGS, IMPORTS] = [lazyMember('bindings'), lazyMember('imports')]

/**
 * @template {object} Block
 * @param {Block} block
 * @param {string} json
 * @returns {Block & Analysis}
 */
function withAnalysis(block, json) {
  Object.defineProperty(block, ANALYSIS, { value: json, writable: true })
  Object.defineProperty(block, 'bindings', BINDINGS)
  return Object.defineProperty(block, 'imports', IMPORTS)
}

module.exports = { withAnalysis }
