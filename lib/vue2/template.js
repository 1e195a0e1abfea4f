'use strict'
const { generateCodeFrame } = require('../code-frame.js')
const { UnsupportedOption } = require('../options.js')
const { loadPackage, resolvePackage } = require('../packages.js')
const { handOver } = require('../sfc/official.js')
const { preprocessTemplate } = require('../sfc/preprocess.js')
const { isProduction } = require('./findings.js')
const { compileRender } = require('./render.js')
const { compile } = require('./template-compiler.js')

/** @import { Finding } from './findings.js' */

/**
 * @typedef {object} SFCTemplateCompileOptions
 * @property {string} source
 * @property {string} filename
 * @property {import('./render.js').CompilerOptions} [compilerOptions]
 * @property {import('../types.js').BindingMetadata} [bindings]
 * @property {boolean | Record<string, string | string[]>} [transformAssetUrls]
 * @property {{ base?: string, includeAbsolute?: boolean }} [transformAssetUrlsOptions]
 * @property {boolean} [isProduction] By default, as NODE_ENV says.
 * @property {boolean} [isFunctional]
 * @property {boolean} [optimizeSSR]
 * @property {boolean} [isTS]
 * @property {boolean} [prettify] On by default. Outside production, the project's Prettier 2 formats the code.
 * @property {string} [preprocessLang]
 * @property {Record<string, any>} [preprocessOptions]
 * @property {{ plugins?: import('../types.js').ParserPlugin[] }} [transpileOptions]
 * @property {{ compile: Function }} [compiler] With any but ours, the official compiler does the work.
 */
/** @typedef {{ code: string, source: string, errors: Finding[], tips: Finding[] }} SFCTemplateCompileResults */

/**
 * @param {SFCTemplateCompileResults} result
 * @param {string} filename
 */
function prettify(result, filename) {
  try {
    const formatted = loadPackage('prettier', filename).format(result.code, { semi: false, parser: 'babel' })
    if (typeof formatted !== 'string') throw new Error('Prettier 3 cannot format synchronously.')
    result.code = formatted
  } catch (error) {
    result.tips.push(`The render function of ${filename} is not formatted. Turn \`prettify\` off, or install Prettier 2. ${error}`)
  }
}

/**
 * @param {string} source
 * @param {SFCTemplateCompileOptions} options
 * @returns {SFCTemplateCompileResults}
 */
function compileHtml(source, options) {
  const { filename, isFunctional, transformAssetUrls, transformAssetUrlsOptions, isProduction: isProd = isProduction() } = options
  const expressionPlugins = options.transpileOptions?.plugins
  const isTS = options.isTS || expressionPlugins?.includes('typescript')
  const settings = { ssr: options.optimizeSSR, isProd, isFunctional, isTS, expressionPlugins, transformAssetUrls, transformAssetUrlsOptions }
  const { reply, errors, tips } = compileRender('vue2.compileTemplate', source, options.compilerOptions, options.bindings, settings)

  const thrown = reply.findings?.find(({ isThrown }) => isThrown)
  if (thrown) throw new SyntaxError(`[vueloce] ${thrown.msg}\n\n${filename}\n${generateCodeFrame(source, thrown.start, thrown.end)}\n`)
  const result = { code: reply.code, source, errors, tips }
  if (!isProd && errors.length === 0 && (options.prettify ?? true)) prettify(result, filename)
  return result
}

/**
 * @param {string} preprocessLang
 * @param {SFCTemplateCompileOptions} options
 * @returns {SFCTemplateCompileResults}
 */
function compilePreprocessed(preprocessLang, options) {
  try {
    resolvePackage(preprocessLang, options.filename)
  } catch (error) {
    const { message } = /** @type {Error} */ (error)
    const code = 'var render = function () {}\nvar staticRenderFns = []\n'
    return { code, source: options.source, errors: [message], tips: [message] }
  }
  return compileHtml(preprocessTemplate({ ...options, preprocessLang }), options)
}

/**
 * Compiles the template of a component to code that declares `render` and `staticRenderFns`.
 * @param {SFCTemplateCompileOptions} options
 * @returns {SFCTemplateCompileResults}
 */
function compileTemplate(options) {
  const { compiler, preprocessLang } = options
  try {
    if (compiler && compiler.compile !== compile) throw new UnsupportedOption('compiler')
    return preprocessLang ? compilePreprocessed(preprocessLang, options) : compileHtml(options.source, options)
  } catch (error) {
    // Our own template compiler would only hand the work on once more.
    return handOver(error, options.filename).compileTemplate(compiler?.compile === compile ? { ...options, compiler: undefined } : options)
  }
}

module.exports = { compileTemplate }
