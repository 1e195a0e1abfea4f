'use strict'
const { call } = require('../bridge.js')
const { compilerErrors, withSource } = require('../errors.js')
const { sourceMap } = require('../source-map.js')
const { TemplateAst } = require('./template-ast.js')

/** @import { CompilerError, ParserOptions, Range, RootNode, SourceLocation, SourceMap } from '../types.js' */

/**
 * @typedef {object} SFCParseOptions
 * @property {string} [filename]
 * @property {boolean} [sourceMap] On by default.
 * @property {string} [sourceRoot]
 * @property {boolean | 'line' | 'space'} [pad]
 * @property {boolean} [ignoreEmpty]
 * @property {ParserOptions} [templateParseOptions]
 */

/**
 * The options that decide what the blocks of a file are.
 * @typedef {Pick<SFCParseOptions, 'ignoreEmpty' | 'templateParseOptions'>} ParseSettings
 */

/**
 * @typedef {object} SFCBlock
 * @property {string} type
 * @property {string} content
 * @property {SourceLocation} loc
 * @property {Record<string, string | true>} attrs
 * @property {string} [lang]
 * @property {string} [src]
 * @property {SourceMap} [map]
 * @property {RootNode} [ast] Of a template.
 * @property {string | true} [setup] Of a script.
 * @property {boolean} [scoped] Of a style.
 * @property {string | true} [module] Of a style.
 */

/**
 * @typedef {object} SFCDescriptor
 * @property {string} filename
 * @property {string} source
 * @property {SFCBlock | null} template
 * @property {SFCBlock | null} script
 * @property {SFCBlock | null} scriptSetup
 * @property {SFCBlock[]} styles
 * @property {SFCBlock[]} customBlocks
 * @property {string[]} cssVars
 * @property {boolean} slotted
 * @property {(imports: Record<string, { isUsedInTemplate: boolean }>) => boolean} shouldForceReload
 *   Whether the template now uses an import that the last compiled script left out.
 */

/** @typedef {Omit<SFCBlock, 'content' | 'loc'> & { content?: string, loc: Range, mappings?: string }} NativeBlock */
/**
 * @typedef {object} NativeDescriptor
 * @property {NativeBlock} [template]
 * @property {NativeBlock} [script]
 * @property {NativeBlock} [scriptSetup]
 * @property {NativeBlock[]} [styles]
 * @property {NativeBlock[]} [customBlocks]
 * @property {string[]} [cssVars]
 * @property {boolean} [slotted]
 */

// Later steps parse the file again, and must do it the same way. A symbol survives a shallow copy of the descriptor.
const SETTINGS = Symbol('parse settings')

/**
 * @param {SFCDescriptor & { [SETTINGS]?: ParseSettings }} descriptor
 * @returns {ParseSettings}
 */
const parseSettingsOf = (descriptor) => descriptor[SETTINGS] ?? {}

/**
 * @param {NativeBlock} native It has `content` only if that differs from the source.
 * @param {string} source
 * @param {string} filename
 * @param {string} sourceRoot
 * @returns {SFCBlock}
 */
function completeBlock(native, source, filename, sourceRoot) {
  const block = /** @type {SFCBlock & NativeBlock} */ (native)
  block.loc = withSource(native.loc, source)
  block.content ??= block.loc.source
  const map = sourceMap(native.mappings, filename, source)
  if (map) {
    delete block.mappings
    map.file = filename.replaceAll('\\', '/')
    map.sourceRoot = sourceRoot.replaceAll('\\', '/')
    block.map = map
  }
  return block
}

/**
 * @param {SFCDescriptor} descriptor
 * @param {Parameters<SFCDescriptor['shouldForceReload']>[0]} imports
 */
function usesDroppedImport(descriptor, imports) {
  const lang = descriptor.scriptSetup?.lang
  const dropped = Object.keys(imports ?? {}).filter((name) => !imports[name].isUsedInTemplate)
  if ((lang !== 'ts' && lang !== 'tsx') || dropped.length === 0) return false
  /** @type {import('../bridge.js').Reply & { used?: boolean }} */
  const reply = call('sfc.templateUses', descriptor.source, { ...parseSettingsOf(descriptor), names: dropped })
  return reply.used === true
}

/**
 * Splits a .vue file into its blocks.
 * @param {string} source
 * @param {SFCParseOptions} [options]
 * @returns {{ descriptor: SFCDescriptor, errors: CompilerError[] }}
 */
function parse(source, options = {}) {
  const { filename = 'anonymous.vue', sourceRoot = '', ignoreEmpty, templateParseOptions } = options
  /** @type {import('../bridge.js').Reply & NativeDescriptor} */
  const reply = call('sfc.parse', source, options)
  /** @param {NativeBlock} block */
  const complete = (block) => completeBlock(block, source, filename, sourceRoot)

  const settings = { ignoreEmpty, templateParseOptions }
  /** @type {SFCDescriptor & { [SETTINGS]: ParseSettings }} */
  const descriptor = {
    filename,
    source,
    template: reply.template ? complete(reply.template) : null,
    script: reply.script ? complete(reply.script) : null,
    scriptSetup: reply.scriptSetup ? complete(reply.scriptSetup) : null,
    styles: reply.styles?.map(complete) ?? [],
    customBlocks: reply.customBlocks?.map(complete) ?? [],
    cssVars: reply.cssVars ?? [],
    slotted: reply.slotted ?? false,
    shouldForceReload: (imports) => usesDroppedImport(descriptor, imports),
    [SETTINGS]: settings,
  }
  if (descriptor.template && !descriptor.template.attrs.src) {
    descriptor.template.ast = /** @type {RootNode & TemplateAst} */ (new TemplateAst(source, settings))
  }
  return { descriptor, errors: compilerErrors(reply.errors, source) }
}

module.exports = { parse, parseSettingsOf }
