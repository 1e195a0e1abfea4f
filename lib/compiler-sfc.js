'use strict'
// A drop-in for vue/compiler-sfc.
const { generateCodeFrame } = require('./code-frame.js')
const { officialExport } = require('./sfc/official.js')
const { parse } = require('./sfc/parse.js')
const { compileScript, invalidateTypeCache, rewriteDefault } = require('./sfc/script.js')
const { compileStyle, compileStyleAsync } = require('./sfc/style.js')
const { compileTemplate } = require('./sfc/template.js')

/** @typedef {import('./sfc/parse.js').SFCDescriptor} SFCDescriptor */
/** @typedef {import('./sfc/parse.js').SFCBlock} SFCBlock */

/** The version of Vue whose output is matched. Bundlers choose features by it. */
const version = '3.5.48'

/**
 * Does nothing, because imported types are resolved without TypeScript. Vue calls it while it loads.
 * @param {() => unknown} _loadTypeScript
 */
function registerTS(_loadTypeScript) {}

// Tools for Babel's trees, which other plugins take from this module. They compile nothing, and are Vue's own.
const MagicString = officialExport('MagicString')
const babelParse = officialExport('babelParse')
const extractIdentifiers = officialExport('extractIdentifiers')
const extractRuntimeEmits = officialExport('extractRuntimeEmits')
const extractRuntimeProps = officialExport('extractRuntimeProps')
const inferRuntimeType = officialExport('inferRuntimeType')
const isInDestructureAssignment = officialExport('isInDestructureAssignment')
const isStaticProperty = officialExport('isStaticProperty')
const resolveTypeElements = officialExport('resolveTypeElements')
const rewriteDefaultAST = officialExport('rewriteDefaultAST')
const walk = officialExport('walk')
const walkIdentifiers = officialExport('walkIdentifiers')

module.exports = {
  compileScript,
  compileStyle,
  compileStyleAsync,
  compileTemplate,
  generateCodeFrame,
  invalidateTypeCache,
  parse,
  registerTS,
  rewriteDefault,
  version,

  MagicString,
  babelParse,
  extractIdentifiers,
  extractRuntimeEmits,
  extractRuntimeProps,
  inferRuntimeType,
  isInDestructureAssignment,
  isStaticProperty,
  resolveTypeElements,
  rewriteDefaultAST,
  walk,
  walkIdentifiers,
}
