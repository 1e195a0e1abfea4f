'use strict'
const { call, sourceMap } = require('../bridge.js')
const { loadPackage } = require('../packages.js')
const { composeMaps } = require('./compose-maps.js')
const { preprocessStyle } = require('./preprocess.js')

/** @import { Diagnostic, SourceMap } from '../types.js' */

/**
 * @typedef {object} StyleInput
 * @property {string} source
 * @property {string} filename
 * @property {string} id
 * @property {boolean} [scoped]
 * @property {boolean} [trim] On by default.
 * @property {boolean} [isProd]
 * @property {SourceMap} [inMap] The map of `source`. The result's map is traced through it.
 * @property {SourceMap} [map] The same as `inMap`.
 * @property {unknown[]} [postcssPlugins] They run before the style is scoped.
 * @property {Record<string, any>} [postcssOptions] With `map`, the result has a map.
 * @property {boolean} [modules] Makes it a CSS module, with postcss-modules. Only `compileStyleAsync` can.
 * @property {object} [modulesOptions]
 */
/** @typedef {StyleInput & import('./preprocess.js').PreprocessOptions} SFCStyleCompileOptions */
/** @typedef {Error & { reason?: string, file?: string, line?: number, column?: number }} StyleError */

/**
 * @typedef {object} SFCStyleCompileResults
 * @property {string} code
 * @property {SourceMap} [map]
 * @property {StyleError[]} errors
 * @property {Set<string>} dependencies
 * @property {Record<string, string>} [modules] The class names of a CSS module.
 * @property {any} [rawResult] PostCSS's result, if it ran.
 */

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

/** One style on its way through the tools. Each step replaces `result.code`, or throws. */
class StyleJob {
  /**
   * @param {SFCStyleCompileOptions} options
   * @param {string} operation Scopes the style by the rules of one version of Vue.
   */
  constructor(options, operation) {
    if (typeof options.source !== 'string') throw new TypeError('vueloce: `source` must be given, as a string')
    this.operation = operation
    this.options = options
    this.filename = options.filename ?? '<style>'
    /** @type {SFCStyleCompileResults} */
    this.result = { code: options.source, map: options.inMap || options.map, errors: [], dependencies: new Set() }
    this.withMap = Boolean(this.result.map || options.postcssOptions?.map)
  }

  get needsPostcss() {
    const { postcssPlugins, postcssOptions } = this.options
    return Boolean(postcssPlugins?.length || postcssOptions?.parser || postcssOptions?.syntax || postcssOptions?.stringifier)
  }

  preprocess() {
    if (!this.options.preprocessLang) return
    const output = preprocessStyle({ ...this.options, filename: this.filename }, this.withMap)
    if (output) this.#advance(output.code, output.map, output.dependencies)
  }

  /** @param {unknown[]} [plugins] */
  startPostcss(plugins = []) {
    const { filename } = this
    const map = this.withMap && { inline: false, annotation: false, prev: false, from: filename }
    return loadPackage('postcss', filename)(plugins).process(this.result.code, { ...this.options.postcssOptions, from: filename, to: filename, map })
  }

  /** @param {{ css: string, map?: { toJSON(): object }, messages: { type: string, file: string }[] }} output */
  finishPostcss(output) {
    const files = output.messages.filter(({ type }) => type === 'dependency').map(({ file }) => file)
    this.#advance(output.css, output.map?.toJSON(), files)
    this.result.rawResult = output
  }

  scope() {
    const { id, scoped, isProd, trim } = this.options
    const { code } = this.result
    const reply = call(this.operation, code, { id, scoped, isProd, trim, sourceMap: this.withMap })
    if (reply.errors) throw styleError(reply.errors[0], this.filename)
    this.#advance(reply.code, sourceMap(reply.mappings, this.filename, code))
  }

  modulesPlugin() {
    /** @type {(file: string, names: Record<string, string>) => void} */
    const getJSON = (_file, names) => void (this.result.modules = names)
    return loadPackage('postcss-modules', this.filename)({ ...this.options.modulesOptions, getJSON })
  }

  /** @param {unknown} error */
  fail(error) {
    Object.assign(this.result, { code: '', map: undefined, errors: [error] })
  }

  /**
   * @param {string} code
   * @param {object | string | undefined} map From the code before this step.
   * @param {string[]} [dependencies]
   */
  #advance(code, map, dependencies = []) {
    const { result, filename } = this
    result.code = code
    result.map = map ? composeMaps(map, result.map, filename) : undefined
    for (const file of dependencies) if (file !== filename) result.dependencies.add(file)
  }
}

/**
 * @param {SFCStyleCompileOptions} options
 * @param {string} operation
 */
function runStyleJob(options, operation) {
  if (options.modules) throw new Error('vueloce: the option `modules` needs compileStyleAsync')
  const job = new StyleJob(options, operation)
  try {
    job.preprocess()
    if (job.needsPostcss) job.finishPostcss(job.startPostcss(options.postcssPlugins))
    job.scope()
  } catch (error) {
    job.fail(error)
  }
  return job.result
}

/**
 * @param {SFCStyleCompileOptions} options
 * @param {string} operation
 */
async function runStyleJobAsync(options, operation) {
  const job = new StyleJob(options, operation)
  try {
    job.preprocess()
    if (job.needsPostcss) job.finishPostcss(await job.startPostcss(options.postcssPlugins))
    job.scope()
    if (options.modules) job.finishPostcss(await job.startPostcss([job.modulesPlugin()]))
  } catch (error) {
    job.fail(error)
  }
  return job.result
}

/**
 * Preprocesses a style, rewrites its `v-bind()`, and scopes its selectors.
 * @param {SFCStyleCompileOptions} options
 * @returns {SFCStyleCompileResults}
 */
const compileStyle = (options) => runStyleJob(options, 'sfc.compileStyle')

/**
 * The same, for asynchronous PostCSS plugins and for CSS modules.
 * @param {SFCStyleCompileOptions} options
 * @returns {Promise<SFCStyleCompileResults>}
 */
const compileStyleAsync = (options) => runStyleJobAsync(options, 'sfc.compileStyle')

module.exports = { compileStyle, compileStyleAsync, runStyleJob, runStyleJobAsync }
