'use strict'
// A drop-in for vue/compiler-sfc.
const { generateCodeFrame } = require('./code-frame.js')
const { officialExport } = require('./sfc/official.js')
const { parse } = require('./sfc/parse.js')
const { compileScript, invalidateTypeCache, rewriteDefault } = require('./sfc/script.js')
const { compileStyle, compileStyleAsync } = require('./sfc/style.js')
const { compileTemplate } = require('./sfc/template.js')

/** The version of Vue whose output is matched. Bundlers choose features by it. */
const version = '3.5.48'

/**
 * Does nothing, because imported types are resolved without TypeScript. Vue calls it while it loads.
 * @param {() => unknown} _loadTypeScript
 */
function registerTS(_loadTypeScript) {}

/** Always empty, because parsing is cheap and descriptors can be changed. Tools call its `clear`. */
const parseCache = new Map()

/** As in Vue 3.5, which has no reactivity transform any more. */
const shouldTransformRef = () => false

// Other plugins take these from this module, mostly for Babel's trees. They compile nothing, and are Vue's own.
const MagicString = officialExport('MagicString')
const babelParse = officialExport('babelParse')
const errorMessages = officialExport('errorMessages')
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
  parseCache,
  registerTS,
  rewriteDefault,
  shouldTransformRef,
  version,

  MagicString,
  babelParse,
  errorMessages,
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
