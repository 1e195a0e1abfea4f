'use strict'
const { call, sourceMap } = require('../bridge.js')
const { generateCodeFrame } = require('../code-frame.js')
const { compilerErrors } = require('../errors.js')
const { UnsupportedOption, isWarningCollector, merged } = require('../options.js')
const { composeMaps } = require('./compose-maps.js')
const { handOver } = require('./official.js')
const { preprocessTemplate } = require('./preprocess.js')
const { TemplateAst } = require('./template-ast.js')

/** @import { CodegenResult, CompilerError, CompilerOptions, RootNode, SourceMap, TemplateNode, TemplateOptions } from '../types.js' */

/**
 * @typedef {object} TemplateInput
 * @property {string} source
 * @property {string} filename
 * @property {string} id
 * @property {RootNode} [ast] From a descriptor. It wins over `source`, and positions then count in the whole file.
 * @property {SourceMap} [inMap] The block's map. Without `ast`, it moves errors and the map into the whole file.
 * @property {boolean} [scoped]
 * @property {boolean} [slotted]
 * @property {boolean} [isProd]
 * @property {boolean} [ssr]
 * @property {string[]} [ssrCssVars]
 * @property {object} [compiler] Another template compiler. The official compiler then does the work.
 */
/** @typedef {TemplateInput & TemplateOptions & import('./preprocess.js').PreprocessOptions} SFCTemplateCompileOptions */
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
 * @param {TemplateNode[] | undefined} nodes
 * @param {object} names
 * @returns {boolean}
 */
function usesDirective(nodes, names) {
  const DIRECTIVE = 7
  return (nodes ?? []).some((node) => (node.type === DIRECTIVE ? node.name in names : usesDirective(node.props, names) || usesDirective(node.children, names)))
}

/**
 * A transform for a directive that the template never uses, such as vue-i18n's for `v-t`, changes nothing.
 * @param {CompilerOptions | undefined} options
 * @param {string} text
 * @param {'html' | 'sfc'} parseMode
 */
function withoutIdleTransforms(options, text, parseMode) {
  if (!options?.directiveTransforms) return options
  /** @type {import('../bridge.js').Reply & { children?: TemplateNode[] }} */
  const { children } = call('dom.parse', text, { parseMode, delimiters: options.delimiters })
  return usesDirective(children, options.directiveTransforms) ? options : { ...options, directiveTransforms: undefined }
}

/**
 * Hands a template's warnings to whoever listens for them.
 * @param {CompilerError[]} warnings Located in `text`.
 * @param {string} text
 * @param {CompilerOptions | undefined} options
 * @returns {string[]} The tips: each warning with its code frame, unless @vitejs/plugin-vue has taken them.
 */
function reportWarnings(warnings, text, options) {
  if (warnings.length === 0) return []
  const collector = options?.nodeTransforms?.find(isWarningCollector)
  const context = { root: { source: text }, onWarn: options?.onWarn }
  collector?.(context.root, context)
  for (const warning of warnings) context.onWarn?.(warning)
  return collector ? [] : warnings.map(({ message, loc }) => `${message}\n${generateCodeFrame(text, loc?.start.offset, loc?.end.offset)}`)
}

/**
 * @param {SFCTemplateCompileOptions} options
 * @returns {SFCTemplateCompileResults}
 */
function compileHtml(options) {
  const { ast, source, filename, inMap } = options
  const text = ast ? ast.source : source
  const parseOptions = ast && TemplateAst.requireUnedited(ast)
  const compilerOptions = withoutIdleTransforms(options.compilerOptions, text, ast ? 'sfc' : 'html')
  /** @type {import('../bridge.js').Reply & { preamble?: string }} */
  const reply = call('sfc.compileTemplate', text, merged(options, { compilerOptions, parseOptions }))

  const errors = compilerErrors(reply.errors, text)
  for (const error of errors) compilerOptions?.onError?.(error)
  const tips = reportWarnings(compilerErrors(reply.warnings, text), text, compilerOptions)
  let map = sourceMap(reply.mappings, filename, text)
  if (inMap && !ast) {
    if (errors.length > 0) moveIntoFile(errors, source, inMap.sourcesContent[0])
    map &&= composeMaps(map, inMap, filename)
  }
  return { code: reply.code, preamble: reply.preamble ?? '', source, errors, tips, map }
}

/**
 * @param {SFCTemplateCompileOptions & { preprocessLang: string }} options
 * @returns {SFCTemplateCompileResults}
 */
function compilePreprocessed(options) {
  let html
  try {
    html = preprocessTemplate(options)
  } catch (error) {
    if (error instanceof UnsupportedOption) throw error
    const errors = [/** @type {CompilerError} */ (error)]
    return { code: 'export default function render() {}', preamble: '', source: options.source, errors, tips: [] }
  }
  return compileHtml({ ...options, source: html, ast: undefined })
}

/**
 * Compiles the template of a component to a module that exports `render` or `ssrRender`.
 * @param {SFCTemplateCompileOptions} options
 * @returns {SFCTemplateCompileResults}
 */
function compileTemplate(options) {
  const { preprocessLang, filename } = options
  try {
    return preprocessLang ? compilePreprocessed({ ...options, preprocessLang }) : compileHtml(options)
  } catch (error) {
    const official = handOver(error, filename)
    return official.compileTemplate({ ...options, ast: TemplateAst.forOfficial(options.ast, official, filename) })
  }
}

module.exports = { compileTemplate, reportWarnings, withoutIdleTransforms }
