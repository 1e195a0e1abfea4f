'use strict'
// A drop-in for @vue/compiler-ssr.
const { compileTemplateText } = require('./template.js')

/**
 * Compiles a template to a function that writes HTML on the server.
 * @param {string} template
 * @param {import('./types.js').CompilerOptions} [options]
 * @returns {import('./types.js').CodegenResult}
 */
function compile(template, options = {}) {
  return compileTemplateText('ssr.compile', template, options)
}

module.exports = { compile }
