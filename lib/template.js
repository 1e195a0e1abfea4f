'use strict'
// What vueloce/compiler-dom and vueloce/compiler-ssr share.
const { callEncoded, encodeOptions, sourceMap } = require('./bridge.js')
const { report } = require('./errors.js')

/** @type {unknown[]} The names and values of the last call's options, in turn. */
const lastMembers = []
/** @type {{ json: string, functions: import('./options.js').UserFunctions } | undefined} */
let lastEncoded

/**
 * Notes the options, and says whether they are as they were. An object among them may have been edited since.
 * @param {Record<string, any>} options
 */
function isRepeated(options) {
  let isSame = options instanceof Object
  let count = 0
  for (const name in options) {
    const value = options[name]
    isSame &&= lastMembers[count] === name && lastMembers[count + 1] === value && typeof value !== 'object'
    lastMembers[count++] = name
    lastMembers[count++] = value
  }
  if (count === lastMembers.length) return isSame
  lastMembers.length = count
  return false
}

/**
 * Encoding the options takes a twentieth as long as compiling a template, and most callers give the same ones each time.
 * @param {object} options
 */
function encodeUnlessRepeated(options) {
  const earlier = lastEncoded
  lastEncoded = undefined // In case these are refused, or a getter throws.
  if (isRepeated(options) && earlier) return (lastEncoded = earlier)
  /** @type {import('./options.js').UserFunctions} */
  const functions = []
  return (lastEncoded = { json: encodeOptions(options, functions), functions })
}

/**
 * @param {'dom.compile' | 'ssr.compile'} operation
 * @param {string} source
 * @param {import('./types.js').CompilerOptions} options
 * @returns {import('./types.js').CodegenResult}
 */
function compileTemplateText(operation, source, options) {
  const { json, functions } = encodeUnlessRepeated(options)
  /** @type {import('./bridge.js').Reply & { preamble?: string }} */
  const reply = callEncoded(operation, json, source, functions)
  if (reply.errors || reply.warnings) report(reply, source, options)
  // Some errors leave no code at all. Vue throws on those, even with an `onError`.
  if (!reply.code) report({ errors: reply.errors?.slice(-1) }, source, {})
  const map = sourceMap(reply.mappings, options.filename ?? 'template.vue.html', source)
  return { code: reply.code, preamble: reply.preamble ?? '', map }
}

module.exports = { compileTemplateText }
