'use strict'
const { call } = require('../bridge.js')
const { generateCodeFrame } = require('../code-frame.js')
const { compilerErrors } = require('../errors.js')
const { sourceMap } = require('../source-map.js')
const { TemplateAst } = require('./template-ast.js')

/** @import { CodegenResult, CompilerError, RootNode, SourceMap, TemplateOptions } from '../types.js' */

/**
 * @typedef {object} TemplateInput
 * @property {string} source
 * @property {string} filename
 * @property {string} id
 * @property {RootNode} [ast] From a descriptor. It wins over `source`, and positions then count in the whole file.
 * @property {SourceMap} [inMap] The block's map. Without `ast`, it moves errors to their lines in the whole file.
 * @property {boolean} [scoped]
 * @property {boolean} [slotted]
 * @property {boolean} [isProd]
 * @property {boolean} [ssr]
 * @property {string[]} [ssrCssVars]
 * @property {string} [preprocessLang]
 */
/** @typedef {TemplateInput & TemplateOptions} SFCTemplateCompileOptions */
/** @typedef {CodegenResult & { source: string, errors: (CompilerError | string)[], tips: string[] }} SFCTemplateCompileResults */

/**
 * @param {CompilerError[]} errors Located in `block`.
 * @param {string} block
 * @param {string} file
 */
function moveIntoFile(errors, block, file) {
  const before = file.slice(0, Math.max(file.indexOf(block), 0))
  const linesBefore = before.split('\n').length - 1
  for (const position of errors.flatMap(({ loc }) => (loc ? [loc.start, loc.end] : []))) {
    position.line += linesBefore
    position.offset += before.length
  }
}

/**
 * @param {string} filename
 * @param {string} lang
 */
const noPreprocessor = (filename, lang) => `The template of ${filename} is written in ${lang}. Turn it into HTML before vueloce compiles it.`

/**
 * Compiles the template of a component to a module that exports `render` or `ssrRender`.
 * @param {SFCTemplateCompileOptions} options
 * @returns {SFCTemplateCompileResults}
 */
function compileTemplate(options) {
  const { ast, source, filename, inMap, compilerOptions, preprocessLang } = options
  if (preprocessLang) {
    const errors = [noPreprocessor(filename, preprocessLang)]
    return { code: 'export default function render() {}', preamble: '', source, errors, tips: [] }
  }
  const text = ast ? ast.source : source
  const parseOptions = ast && (TemplateAst.parseOptionsOf(ast) ?? { templateParseOptions: compilerOptions })
  /** @type {import('../bridge.js').Reply & { preamble?: string }} */
  const reply = call('sfc.compileTemplate', text, { ...options, parseOptions })

  const errors = compilerErrors(reply.errors, text)
  for (const error of errors) compilerOptions?.onError?.(error)
  if (inMap && !ast && errors.length > 0) moveIntoFile(errors, source, inMap.sourcesContent[0])
  const tips = compilerErrors(reply.warnings, text).map((warning) => {
    compilerOptions?.onWarn?.(warning)
    return `${warning.message}\n${generateCodeFrame(text, warning.loc?.start.offset, warning.loc?.end.offset)}`
  })
  const map = sourceMap(reply.mappings, filename, text)
  return { code: reply.code, preamble: reply.preamble ?? '', source, errors, tips, map }
}

module.exports = { compileTemplate, noPreprocessor }
