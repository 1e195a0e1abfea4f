'use strict'
// A drop-in for vue/compiler-sfc.
const { generateCodeFrame } = require('./code-frame.js')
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
}
