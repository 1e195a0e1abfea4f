'use strict'
const { attachment, call, sourceMap } = require('./bridge.js')

/** @typedef {import('./types.js').Diagnostic} Diagnostic */
/** @typedef {import('./types.js').SourceMap} SourceMap */

/**
 * @typedef {object} CompileOptions
 * @property {string} filename
 * @property {string} [id] The scope id, without `data-v-`. By default a hash of the file name.
 * @property {boolean} [isProd] Also picks Vue's production flavour. NODE_ENV is never read.
 * @property {boolean} [ssr]
 * @property {boolean} [sourceMap]
 * @property {boolean} [inlineTemplate] Whether `<script setup>` returns the render function. By default, `isProd`.
 * @property {boolean} [keepTypes] Leaves TypeScript in the code. By default the result is plain JavaScript.
 * @property {2 | 3} [vue] The major version of Vue to compile for. By default, 3.
 * @property {boolean} [customElement] Attaches the CSS to the component as `styles`.
 * @property {import('./types.js').ScriptOptions} [script]
 * @property {import('./types.js').TemplateOptions} [template]
 */

/**
 * @typedef {object} Block
 * @property {string} type The name of its tag.
 * @property {string} code Plain CSS is compiled. Anything else comes back as it was written.
 * @property {Record<string, string | true>} attrs
 * @property {string} [lang]
 * @property {string} [src]
 * @property {SourceMap} [map]
 */
/** @typedef {Block & { scoped?: boolean, module?: string | true }} StyleBlock */

/**
 * @typedef {object} CompileResult
 * @property {string} code An ES module whose default export is the component. It is empty if there are errors.
 * @property {'js' | 'jsx' | 'ts' | 'tsx'} lang The language of `code`.
 * @property {SourceMap} [map]
 * @property {StyleBlock[]} styles
 * @property {Block[]} customBlocks
 * @property {Diagnostic[]} errors
 * @property {Diagnostic[]} warnings
 * @property {string[]} deps The files that were read for types.
 */

/** @typedef {import('./bridge.js').Reply & Partial<CompileResult>} NativeResult */

/**
 * @param {Block & { mappings?: number }} block Its `code` and `mappings` are the numbers of attachments.
 * @param {NativeResult} reply
 * @param {string} filename
 * @param {string} source
 */
function completeBlock(block, reply, filename, source) {
  block.code = attachment(reply, block.code)
  if (block.mappings === undefined) return
  block.map = sourceMap(attachment(reply, block.mappings), filename, source)
  delete block.mappings
}

/**
 * @param {NativeResult} reply
 * @param {string} filename
 * @param {string} source
 * @returns {CompileResult}
 */
function completeResult(reply, filename, source) {
  const { code, lang = 'js', styles = [], customBlocks = [], errors = [], warnings = [], deps = [] } = reply
  // `for of` is slow until V8 has optimised the function, and a small app is done by then.
  for (let index = 0; index < styles.length; index++) completeBlock(styles[index], reply, filename, source)
  for (let index = 0; index < customBlocks.length; index++) completeBlock(customBlocks[index], reply, filename, source)
  return { code, lang, map: sourceMap(reply.mappings, filename, source), styles, customBlocks, errors, warnings, deps }
}

/** @param {{ filename?: unknown } | undefined} options */
function filenameOf(options) {
  // `{ ...options, filename }` has a new shape each time, which `options.filename` would stop to learn.
  const filename = Reflect.get(Object(options), 'filename')
  if (typeof filename !== 'string') throw new TypeError('vueloce: `filename` must be given, as a string')
  return filename
}

/**
 * Compiles a whole component. Bad source never throws: it gives `errors`.
 * @param {string} source
 * @param {CompileOptions} options
 * @returns {CompileResult}
 */
function compile(source, options) {
  const filename = filenameOf(options)
  return completeResult(call('compile', source, options), filename, source)
}

/**
 * Compiles components on all cores, while the event loop goes on. The results are in the order of `files`.
 * @param {Iterable<{ filename: string, source: string }>} files
 * @param {Omit<CompileOptions, 'filename'>} [options]
 * @returns {Promise<CompileResult[]>}
 */
async function compileMany(files, options = {}) {
  const list = [...files]
  const settings = list.map((file) => ({ filename: filenameOf(file) }))
  const sources = list.map(({ source }) => source)
  const replies = await require('./batch.js').callMany('compile', sources, settings, options)
  return replies.map((reply, index) => completeResult(reply, settings[index].filename, sources[index]))
}

module.exports = { compile, compileMany }
