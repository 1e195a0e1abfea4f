'use strict'
// Runs the user's own Sass, Less, Stylus and Pug.
const path = require('node:path')
const { fileURLToPath, pathToFileURL } = require('node:url')
const { UnsupportedOption } = require('../options.js')
const { loadPackage, resolvePackage } = require('../packages.js')

/**
 * @typedef {object} PreprocessOptions
 * @property {string} [preprocessLang]
 * @property {Record<string, any>} [preprocessOptions] For the preprocessor. `additionalData` is put before a style.
 * @property {(name: string) => any} [preprocessCustomRequire] Loads the preprocessor.
 */
/** @typedef {PreprocessOptions & { source: string, filename: string }} Input */
/** @typedef {{ code: string, map?: object | string, dependencies: string[] }} Stylesheet */
/** @typedef {(tool: any, source: string, options: Record<string, any>, withMap: boolean) => Stylesheet} Preprocessor */

/**
 * For tools that answer through a callback, but before they return.
 * @param {(callback: (error: unknown, result: any) => void) => void} start
 */
function resultOf(start) {
  /** @type {unknown[]} */
  let answer = [new Error('The preprocessor did not answer synchronously.')]
  start((...args) => (answer = args))
  if (answer[0]) throw answer[0]
  return /** @type {any} */ (answer[1])
}

/**
 * Sass's older interface is the only one that takes an importer as a function, which is what vue3-jest passes.
 * @type {Preprocessor}
 */
function scssWithImporterFunction(sass, source, options, withMap) {
  const file = options.filename
  const forMap = { outFile: path.basename(file), sourceMap: withMap, omitSourceMapUrl: true }
  const { css, map, stats } = sass.renderSync({ ...options, ...forMap, data: source, file, indentedSyntax: options.syntax === 'indented' })
  return { code: String(css), map: map && String(map), dependencies: stats.includedFiles }
}

/** @type {Preprocessor} */
function scss(sass, source, options, withMap) {
  if (typeof options.importer === 'function') return scssWithImporterFunction(sass, source, options, withMap)
  const { css, sourceMap, loadedUrls } = sass.compileString(source, { ...options, url: pathToFileURL(options.filename), sourceMap: withMap })
  const files = loadedUrls.filter((/** @type {URL} */ url) => url.protocol === 'file:')
  /** @param {string} url */
  const toPath = (url) => (url.startsWith('file:') ? fileURLToPath(url) : url)
  const map = sourceMap && { ...sourceMap, sources: sourceMap.sources.map(toPath) }
  return { code: css, map, dependencies: files.map((/** @type {URL} */ url) => fileURLToPath(url)) }
}

/** @type {Preprocessor} */
const indentedSass = (sass, source, options, withMap) => scss(sass, source, { ...options, syntax: 'indented' }, withMap)

/** @type {Preprocessor} */
function less(tool, source, options, withMap) {
  const sourceMap = withMap ? { disableSourcemapAnnotation: true, outputSourceFiles: true, sourceMapBasepath: '' } : undefined
  const { css, map, imports } = resultOf((done) => tool.render(source, { sourceMap, ...options, syncImport: true }, done))
  return { code: css, map, dependencies: imports }
}

/** @type {Preprocessor} */
function stylus(tool, source, options, withMap) {
  const renderer = tool(source, options)
  if (withMap) renderer.set('sourcemap', { comment: false })
  return { code: renderer.render(), map: renderer.sourcemap, dependencies: renderer.deps() }
}

/** @type {Map<string | undefined, [packageName: string, run: Preprocessor]>} */
const STYLE_LANGUAGES = new Map([
  ['scss', ['sass', scss]],
  ['sass', ['sass', indentedSass]],
  ['less', ['less', less]],
  ['styl', ['stylus', stylus]],
  ['stylus', ['stylus', stylus]],
])

/**
 * Gives nothing for a language that needs no preprocessor.
 * @param {Input} input
 * @param {boolean} withMap
 */
function preprocessStyle({ source, filename, preprocessLang, preprocessOptions, preprocessCustomRequire }, withMap) {
  const language = STYLE_LANGUAGES.get(preprocessLang)
  if (!language) return undefined
  const [packageName, run] = language
  const { additionalData = '', ...options } = preprocessOptions ?? {}
  const text = typeof additionalData === 'function' ? additionalData(source, filename) : additionalData + source
  const tool = preprocessCustomRequire ? preprocessCustomRequire(packageName) : loadPackage(packageName, filename)
  return run(tool, text, { filename, ...options }, withMap)
}

/**
 * @param {Input & { preprocessLang: string }} input
 * @returns {string} HTML.
 */
function preprocessTemplate({ source, filename, preprocessLang, preprocessOptions, preprocessCustomRequire }) {
  if (!preprocessCustomRequire && preprocessLang !== 'pug') {
    // The official compiler carries an adapter for each of dozens of engines. It is of no use if this one is missing.
    resolvePackage(preprocessLang, filename)
    throw new UnsupportedOption(`preprocessLang: ${preprocessLang}`)
  }
  const engine = preprocessCustomRequire ? preprocessCustomRequire(preprocessLang) : loadPackage('pug', filename)
  return resultOf((done) => engine.render(source, { filename, ...preprocessOptions }, done))
}

module.exports = { preprocessStyle, preprocessTemplate }
