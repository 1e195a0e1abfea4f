'use strict'
const { call } = require('../bridge.js')
const { UnsupportedOption } = require('../options.js')
const { errorsOf, isProduction, shaped } = require('./findings.js')

/**
 * @typedef {object} CompilerOptions
 * @property {'preserve' | 'condense'} [whitespace]
 * @property {boolean} [preserveWhitespace]
 * @property {[string, string]} [delimiters]
 * @property {boolean} [comments]
 * @property {boolean} [optimize]
 * @property {boolean} [outputSourceRange]
 * @property {boolean} [shouldDecodeNewlines]
 * @property {boolean} [shouldDecodeNewlinesForHref]
 * @property {string | null} [scopeId] For the server.
 * @property {import('../types.js').BindingMetadata} [bindings]
 * @property {object[]} [modules] The official compiler then does the work.
 * @property {Record<string, Function>} [directives] The same.
 */

// These work on Vue's tree, or replace what it knows of HTML.
const HOOKS = new Set('modules directives expectHTML isPreTag isUnaryTag isReservedTag canBeLeftOpenTag mustUseProp getTagNamespace'.split(' '))

/** @param {Record<string, any>} [options] */
function refuseHooks(options) {
  for (const name in options) {
    const value = HOOKS.has(name) ? options[name] : undefined
    const isIdle = value === undefined || (typeof value === 'object' && Object.keys(value ?? {}).length === 0)
    if (!isIdle) throw new UnsupportedOption(name)
  }
}

/**
 * The native call that both template compilers make. It throws if an option needs the official compiler.
 * @param {string} operation
 * @param {string} source
 * @param {CompilerOptions | undefined} compilerOptions
 * @param {CompilerOptions['bindings']} bindings
 * @param {Record<string, unknown>} settings The other options. It gets the rest added.
 */
function compileRender(operation, source, compilerOptions, bindings, settings) {
  refuseHooks(compilerOptions)
  settings.compilerOptions = compilerOptions
  if (bindings?.__isScriptSetup !== false) settings.bindingMetadata = bindings
  // Vue lets `<style>` through in a process that has loaded its server renderer.
  if (process.env.VUE_ENV === 'server') settings.isServerProcess = true
  /** @type {import('./findings.js').Reply & { staticRenderFns: string[] }} */
  const reply = call(operation, source, settings, isProduction())
  return { reply, errors: errorsOf(reply, compilerOptions), tips: shaped(reply.tips, compilerOptions) }
}

module.exports = { compileRender }
