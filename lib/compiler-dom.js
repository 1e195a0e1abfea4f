'use strict'
// A drop-in for @vue/compiler-dom.
const { call } = require('./bridge.js')
const { generateCodeFrame } = require('./code-frame.js')
const { report } = require('./errors.js')
const { compileTemplateText } = require('./template.js')
const { createRoot } = require('./tree.js')

/** @typedef {import('./types.js').CompilerOptions} CompilerOptions */
/** @typedef {import('./types.js').ParserOptions} ParserOptions */
/** @typedef {import('./types.js').CodegenResult} CodegenResult */
/** @typedef {import('./types.js').RootNode} RootNode */

/**
 * Compiles a template to a render function.
 * @param {string} template
 * @param {CompilerOptions} [options]
 * @returns {CodegenResult}
 */
function compile(template, options = {}) {
  return compileTemplateText('dom.compile', template, options)
}

/**
 * Parses a template into Vue's tree. Expressions carry no Babel `ast`.
 * @param {string} template
 * @param {ParserOptions} [options]
 * @returns {RootNode}
 */
function parse(template, options = {}) {
  /** @type {import('./bridge.js').Reply & Parameters<typeof createRoot>[0]} */
  const reply = call('dom.parse', template, options)
  report(reply, template, options)
  return createRoot(reply, template)
}

module.exports = { compile, parse, generateCodeFrame }
