'use strict'
const { attachment, call, sourceMap } = require('../bridge.js')
const { compilerErrors } = require('../errors.js')
const { merged } = require('../options.js')
const { handOver, invalidateOfficialTypeCaches } = require('./official.js')
const { parseSettingsOf } = require('./parse.js')
const { preprocessTemplate } = require('./preprocess.js')
const { withAnalysis } = require('./script-analysis.js')
const { framedMessage, isFromTemplate, scriptError, syntaxError } = require('./script-errors.js')
const { TemplateAst } = require('./template-ast.js')
const { reportWarnings, withoutIdleTransforms } = require('./template.js')

/** @import { BindingMetadata, ParserPlugin, ScriptOptions } from '../types.js' */
/** @import { SFCBlock, SFCDescriptor } from './parse.js' */

/**
 * @typedef {object} ScriptInput
 * @property {string} id
 * @property {boolean} [isProd]
 * @property {boolean} [sourceMap] On by default.
 * @property {boolean} [inlineTemplate]
 * @property {string} [genDefaultAs]
 * @property {boolean | ((filename: string) => boolean)} [customElement]
 * @property {Partial<import('./template.js').SFCTemplateCompileOptions>} [templateOptions]
 */
/** @typedef {ScriptInput & ScriptOptions} SFCScriptCompileOptions */

/**
 * @typedef {object} ImportBinding
 * @property {boolean} isType
 * @property {string} imported
 * @property {string} local
 * @property {string} source
 * @property {boolean} isFromSetup
 * @property {boolean} isUsedInTemplate
 */

/**
 * @typedef {object} ScriptAnalysis
 * @property {BindingMetadata} [bindings]
 * @property {Record<string, ImportBinding>} [imports]
 * @property {string[]} [deps] The files that were read for types.
 * @property {unknown[]} [scriptAst] Not Babel's tree, but equal whenever that would be.
 * @property {unknown[]} [scriptSetupAst]
 */
/** @typedef {SFCBlock & ScriptAnalysis} SFCScriptBlock */

/** @type {Set<string>} */
const shownWarnings = new Set()

/** @param {string} message */
function warnOnce(message) {
  if (process.env.NODE_ENV === 'production' || shownWarnings.has(message)) return
  shownWarnings.add(message)
  console.warn(`[vueloce] ${message}`)
}

/**
 * @vitejs/plugin-vue sends a hot update only if a script's text and its tree both changed, so this stands for the tree.
 * @param {{ content: string } | null} block
 */
const fingerprint = (block) => (block ? [block.content] : undefined)

/**
 * A lone `<script>` is compiled from its `content`, which may be padded, or which Jest may have read from `src`.
 * @param {SFCDescriptor} descriptor
 */
function changedScript({ script, scriptSetup }) {
  return script && !scriptSetup && script.content !== script.loc.source ? script.content : undefined
}

/**
 * The options of the native call that are about the template.
 * @param {SFCDescriptor} descriptor
 * @param {SFCScriptCompileOptions} options
 */
function templateSettings({ filename, source, template, scriptSetup }, { inlineTemplate, templateOptions = {} }) {
  const { ssr, preprocessLang, compilerOptions } = templateOptions
  if (!inlineTemplate || !scriptSetup || !template || template.src) {
    return { templateOptions: { ssr, compilerOptions: { runtimeModuleName: compilerOptions?.runtimeModuleName } } }
  }
  const html = preprocessLang ? preprocessTemplate({ filename, source: template.content, ...templateOptions, preprocessLang }) : undefined
  const ast = templateOptions.ast ?? template.ast
  if (ast && html === undefined) TemplateAst.requireUnedited(ast)
  const needed = withoutIdleTransforms(compilerOptions, html ?? source, html === undefined ? 'sfc' : 'html')
  return {
    templateOptions: needed === compilerOptions ? templateOptions : { ...templateOptions, compilerOptions: needed },
    preprocessedTemplate: html,
  }
}

/**
 * @param {import('../types.js').Diagnostic[]} warnings
 * @param {SFCDescriptor} file
 * @param {SFCScriptCompileOptions} options
 */
function showWarnings(warnings, file, { templateOptions }) {
  for (const warning of warnings) if (!isFromTemplate(warning)) warnOnce(framedMessage(warning, file))
  const inTemplate = compilerErrors(warnings.filter(isFromTemplate), file.source)
  reportWarnings(inTemplate, file.source, templateOptions?.compilerOptions).forEach(warnOnce)
}

/**
 * @param {SFCDescriptor} descriptor
 * @param {SFCScriptCompileOptions} options
 * @returns {SFCScriptBlock}
 */
function compileNatively(descriptor, options) {
  const { filename, source, script, scriptSetup } = descriptor
  const block = scriptSetup ?? script
  if (!block) throw new Error(`[vueloce] ${filename} has no <script> to compile.`)

  const normalScript = changedScript(descriptor)
  const customElement = typeof options.customElement === 'function' ? options.customElement(filename) : options.customElement
  const parseOptions = parseSettingsOf(descriptor)
  const { templateOptions, preprocessedTemplate } = templateSettings(descriptor, options)
  const settings = merged(options, { templateOptions, customElement, filename, parseOptions, normalScript, preprocessedTemplate })
  /** @type {import('../bridge.js').Reply & { deps?: string[], bindings?: number, imports?: number }} */
  const reply = call('sfc.compileScript', source, settings)

  const file = normalScript === undefined ? descriptor : { ...descriptor, source: normalScript, script: null }
  if (reply.warnings) showWarnings(reply.warnings, file, options)
  if (reply.errors) throw scriptError(reply.errors[0], file)
  if (reply.bindings === undefined) return block // It is in another language, such as CoffeeScript.

  const compiled = merged(block, {
    content: reply.code,
    map: normalScript === undefined ? sourceMap(reply.mappings, filename, source) : block.map,
    deps: reply.deps,
    scriptAst: fingerprint(script),
    scriptSetupAst: fingerprint(scriptSetup),
  })
  return withAnalysis(compiled, { bindings: attachment(reply, reply.bindings), imports: attachment(reply, reply.imports) })
}

/**
 * Compiles the `<script>` and `<script setup>` of a component to one module. It throws the first error.
 * @param {SFCDescriptor} descriptor
 * @param {SFCScriptCompileOptions} options
 * @returns {SFCScriptBlock}
 */
function compileScript(descriptor, options) {
  try {
    return compileNatively(descriptor, options)
  } catch (error) {
    const { filename, template } = descriptor
    const official = handOver(error, filename)
    const ast = TemplateAst.forOfficial(options.templateOptions?.ast ?? template?.ast, official, filename)
    const templateOptions = { ...options.templateOptions, ast }
    return official.compileScript({ ...descriptor, template: template && { ...template, ast } }, { ...options, templateOptions })
  }
}

/**
 * @param {string} operation
 * @param {string} input
 * @param {string} as
 * @param {ParserPlugin[]} [parserPlugins]
 */
function rewriteDefaultWith(operation, input, as, parserPlugins) {
  try {
    const { code, errors } = call(operation, input, { as, babelParserPlugins: parserPlugins })
    if (errors) throw syntaxError(errors[0].message, errors[0].loc.start)
    return code
  } catch (error) {
    return /** @type {string} */ (handOver(error).rewriteDefault(input, as, parserPlugins))
  }
}

/**
 * Turns the default export of a module into a constant called `as`.
 * @param {string} input
 * @param {string} as
 * @param {ParserPlugin[]} [parserPlugins]
 */
const rewriteDefault = (input, as, parserPlugins) => rewriteDefaultWith('sfc.rewriteDefault', input, as, parserPlugins)

/**
 * Forgets what was read from a file of types, or from a tsconfig.json.
 * @param {string} filename
 */
function invalidateTypeCache(filename) {
  call('invalidateTypeCache', '', { filename })
  invalidateOfficialTypeCaches(filename)
}

module.exports = { compileScript, fingerprint, invalidateTypeCache, rewriteDefault, rewriteDefaultWith, warnOnce }
