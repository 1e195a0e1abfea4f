'use strict'
const { call, sourceMap } = require('../bridge.js')
const { merged } = require('../options.js')
const { handOver } = require('../sfc/official.js')
const { framedMessage, isSyntaxError, syntaxError } = require('../sfc/script-errors.js')
const { fingerprint, rewriteDefaultWith, warnOnce } = require('../sfc/script.js')
const { pathOf } = require('./parse.js')

/** @import { ParserPlugin } from '../types.js' */
/** @import { SFCBlock, SFCDescriptor } from './parse.js' */
/** @typedef {import('../sfc/script.js').ScriptAnalysis} ScriptAnalysis */
/** @typedef {SFCBlock & ScriptAnalysis} SFCScriptBlock */
/** @typedef {import('../bridge.js').Reply & ScriptAnalysis} Reply */

/**
 * @typedef {object} ScriptInput
 * @property {string} id
 * @property {boolean} [isProd]
 * @property {boolean} [sourceMap] On by default.
 */
/** @typedef {ScriptInput & Pick<import('../types.js').ScriptOptions, 'babelParserPlugins' | 'globalTypeFiles' | 'fs'>} SFCScriptCompileOptions */

/**
 * @param {string[][]} runs Each is a type, and then the names that have it.
 * @param {boolean} [hasOptions] Whether the script exports an object literal. Vue takes any other for `<script setup>`.
 * @returns {import('../types.js').BindingMetadata}
 */
function toBindings(runs, hasOptions) {
  const bindings = Object.create(null) // Made this way, it is a hash table from the start.
  for (const run of runs) {
    for (let i = 1; i < run.length; i++) bindings[run[i]] = run[0]
  }
  if (hasOptions) Object.defineProperty(bindings, '__isScriptSetup', { value: false })
  return Object.setPrototypeOf(bindings, Object.prototype)
}

/**
 * A script that cannot be parsed comes back as it is, since the next tool may know its syntax.
 * @param {SFCBlock} script
 * @param {SFCDescriptor} descriptor
 * @param {SFCScriptCompileOptions} options
 * @returns {SFCScriptBlock}
 */
function compileNormalScript(script, { cssVars }, { id, isProd, babelParserPlugins }) {
  const { content, lang } = script
  const hasVars = cssVars.length > 0
  if (lang === 'js' && !hasVars) return script // Vue 2 takes it for a foreign language.
  const settings = hasVars ? { lang, babelParserPlugins, id, isProd, cssVars } : { lang, babelParserPlugins }
  /** @type {Reply & { runs?: string[][], hasOptions?: boolean }} */
  const { code, runs, hasOptions } = call('vue2.compileNormalScript', content, settings)
  if (!runs) return script
  return merged(script, { content: code || content, bindings: toBindings(runs, hasOptions), scriptAst: fingerprint(script) })
}

/**
 * @param {SFCBlock} scriptSetup
 * @param {SFCDescriptor} descriptor
 * @param {SFCScriptCompileOptions} options
 * @returns {SFCScriptBlock}
 */
function compileScriptSetup(scriptSetup, descriptor, options) {
  const { filename, source, cssVars, script } = descriptor
  const settings = merged(options, { filename: pathOf(descriptor), cssVars, sourceMap: options.sourceMap !== false })
  /** @type {Reply} */
  const reply = call('vue2.compileScriptSetup', source, settings)
  for (const warning of reply.warnings ?? []) warnOnce(framedMessage(warning, descriptor))
  if (reply.errors) {
    const [error] = reply.errors
    const message = `[vueloce] ${framedMessage(error, descriptor)}`
    throw isSyntaxError(error) ? syntaxError(message, error.loc.start) : new Error(message)
  }
  const { code: content, bindings, imports, deps } = reply
  if (!bindings) return scriptSetup // It is in another language, such as CoffeeScript.
  for (const each of Object.values(imports ?? {})) Reflect.deleteProperty(each, 'local') // Only Vue 3 repeats the key.
  const map = sourceMap(reply.mappings, filename, source)
  return merged(scriptSetup, { content, map, bindings, imports, deps, scriptAst: fingerprint(script), scriptSetupAst: fingerprint(scriptSetup) })
}

/**
 * Compiles the `<script>` and `<script setup>` of a component to one module. It throws the first error.
 * @param {SFCDescriptor} descriptor
 * @param {SFCScriptCompileOptions} [options]
 * @returns {SFCScriptBlock}
 */
function compileScript(descriptor, options = { id: '' }) {
  const { filename, script, scriptSetup } = descriptor
  try {
    if (scriptSetup) return compileScriptSetup(scriptSetup, descriptor, options)
    if (script) return compileNormalScript(script, descriptor, options)
  } catch (error) {
    return handOver(error, filename).compileScript(descriptor, options)
  }
  throw new Error(`[vueloce] ${filename} has no <script> to compile.`)
}

/**
 * Turns the default export of a module into a constant called `as`.
 * @param {string} input
 * @param {string} as
 * @param {ParserPlugin[]} [parserPlugins]
 * @returns {string}
 */
function rewriteDefault(input, as, parserPlugins) {
  return rewriteDefaultWith('vue2.rewriteDefault', input, as, parserPlugins)
}

module.exports = { compileScript, rewriteDefault }
