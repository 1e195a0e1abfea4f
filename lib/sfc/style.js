'use strict'
const { call } = require('../bridge.js')
const { sourceMap } = require('../source-map.js')

/** @import { Diagnostic, SourceMap } from '../types.js' */

/**
 * @typedef {object} SFCStyleCompileOptions
 * @property {string} source
 * @property {string} filename
 * @property {string} id
 * @property {boolean} [scoped]
 * @property {boolean} [trim] On by default.
 * @property {boolean} [isProd]
 * @property {string} [preprocessLang]
 * @property {{ map?: unknown }} [postcssOptions] With `map`, the result has a map to `source`.
 */
/** @typedef {Error & { reason?: string, file?: string, line?: number, column?: number }} StyleError */
/** @typedef {{ code: string, map?: SourceMap, errors: StyleError[], dependencies: Set<string> }} SFCStyleCompileResults */

const PREPROCESSED = ['less', 'sass', 'scss', 'styl', 'stylus']

/**
 * Shaped like PostCSS's error.
 * @param {Diagnostic} diagnostic
 * @param {string} file
 * @returns {StyleError}
 */
function styleError({ message, loc }, file) {
  const { line, column } = loc.start
  const error = new Error(`${file}:${line}:${column}: ${message}`)
  return Object.assign(error, { name: 'CssSyntaxError', reason: message, file, line, column })
}

/**
 * Rewrites `v-bind()` in plain CSS, and scopes its selectors.
 * @param {SFCStyleCompileOptions} options
 * @returns {SFCStyleCompileResults}
 */
function compileStyle(options) {
  const { source, filename = '<style>', preprocessLang, postcssOptions } = options
  if (preprocessLang && PREPROCESSED.includes(preprocessLang)) {
    const error = new Error(`The style of ${filename} is written in ${preprocessLang}. Turn it into CSS before vueloce compiles it.`)
    return { code: '', errors: [error], dependencies: new Set() }
  }
  const reply = call('sfc.compileStyle', source, postcssOptions?.map ? { ...options, sourceMap: true } : options)
  const errors = reply.errors?.map((error) => styleError(error, filename)) ?? []
  return { code: reply.code, map: sourceMap(reply.mappings, filename, source), errors, dependencies: new Set() }
}

/** @param {SFCStyleCompileOptions} options */
async function compileStyleAsync(options) {
  return compileStyle(options)
}

module.exports = { compileStyle, compileStyleAsync }
