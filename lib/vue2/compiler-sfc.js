'use strict'
// A drop-in for Vue 2.7's vue/compiler-sfc.
const { generateCodeFrame } = require('../code-frame.js')
const { runStyleJob, runStyleJobAsync } = require('../sfc/style.js')
const { parse, parseComponent } = require('./parse.js')
const { compileScript, rewriteDefault } = require('./script.js')
const { compileTemplate } = require('./template.js')

/** @typedef {import('./parse.js').SFCDescriptor} SFCDescriptor */
/** @typedef {import('./parse.js').SFCBlock} SFCBlock */
/** @typedef {import('../sfc/style.js').SFCStyleCompileOptions} SFCStyleCompileOptions */

/**
 * Vue 2 takes the options of Sass's old interface.
 * @param {SFCStyleCompileOptions} options
 */
function withLoadPaths(options) {
  const loadPaths = options.preprocessOptions?.includePaths
  return loadPaths ? { ...options, preprocessOptions: { loadPaths, ...options.preprocessOptions } } : options
}

/**
 * Preprocesses a style, rewrites its `v-bind()`, and unless `scoped` is false, scopes its selectors.
 * @param {SFCStyleCompileOptions} options
 */
const compileStyle = (options) => runStyleJob(withLoadPaths(options), 'vue2.compileStyle')

/**
 * The same, for asynchronous PostCSS plugins.
 * @param {SFCStyleCompileOptions} options
 */
const compileStyleAsync = (options) => runStyleJobAsync(withLoadPaths(options), 'vue2.compileStyle')

module.exports = { compileScript, compileStyle, compileStyleAsync, compileTemplate, generateCodeFrame, parse, parseComponent, rewriteDefault }
