'use strict'
// What vueloce/compiler-dom and vueloce/compiler-ssr share.
const { call, sourceMap } = require('./bridge.js')
const { report } = require('./errors.js')

/**
 * @param {'dom.compile' | 'ssr.compile'} operation
 * @param {string} source
 * @param {import('./types.js').CompilerOptions} options
 * @returns {import('./types.js').CodegenResult}
 */
function compileTemplateText(operation, source, options) {
  /** @type {import('./bridge.js').Reply & { preamble?: string }} */
  const reply = call(operation, source, options)
  if (reply.errors || reply.warnings) report(reply, source, options)
  // Some errors leave no code at all. Vue throws on those, even with an `onError`.
  if (!reply.code) report({ errors: reply.errors?.slice(-1) }, source, {})
  const map = sourceMap(reply.mappings, options.filename ?? 'template.vue.html', source)
  return { code: reply.code, preamble: reply.preamble ?? '', map }
}

module.exports = { compileTemplateText }
