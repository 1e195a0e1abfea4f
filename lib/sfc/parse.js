'use strict'
const { attachment, call } = require('../bridge.js')
const { compilerErrors, withSource } = require('../errors.js')
const { UnsupportedOption, merged } = require('../options.js')
const { handOver } = require('./official.js')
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
 * @property {object} [compiler] Another template compiler. The official compiler then does the work.
 */

/**
 * The options that decide what the blocks of a file are, and the ticket of src/bridge/last_parse.h.
 * @typedef {Pick<SFCParseOptions, 'ignoreEmpty' | 'templateParseOptions'> & { ticket?: number }} ParseSettings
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

/** @typedef {Omit<SFCBlock, 'content' | 'loc'> & { content?: string, loc: Range, mappings?: number }} NativeBlock */
/**
 * @typedef {object} NativeDescriptor
 * @property {NativeBlock} [template]
 * @property {NativeBlock} [script]
 * @property {NativeBlock} [scriptSetup]
 * @property {NativeBlock[]} [styles]
 * @property {NativeBlock[]} [customBlocks]
 * @property {string[]} [cssVars]
 * @property {boolean} [slotted]
 * @property {number} [ticket]
 */

// Later steps parse the file again, and must do it the same way. A symbol survives a shallow copy of the descriptor.
const SETTINGS = Symbol('parse settings')

/**
 * @param {SFCDescriptor & { [SETTINGS]?: ParseSettings }} descriptor
 * @returns {ParseSettings}
 */
const parseSettingsOf = (descriptor) => descriptor[SETTINGS] ?? {}

/**
 * @param {NativeDescriptor} descriptor
 * @returns {NativeBlock[]}
 */
function blocksOf({ template, script, scriptSetup, styles = [], customBlocks = [] }) {
  return [template, script, scriptSetup, ...styles, ...customBlocks].filter((block) => block !== undefined)
}

/**
 * @param {number} offset
 * @param {string} source
 * @param {SFCParseOptions} options
 */
function mappingsOfBlockAt(offset, source, options) {
  const reply = parseNatively(source, options, true)
  const block = blocksOf(reply).find(({ loc }) => loc.start.offset === offset)
  return block ? attachment(reply, block.mappings) : ''
}

/**
 * Bundlers pass a block's map along far more often than they read it, so its mappings are made on first use.
 * @param {SFCBlock} block
 * @param {string} source
 * @param {SFCParseOptions & { filename: string }} options
 * @returns {SourceMap}
 */
function blockMap(block, source, options) {
  const { offset } = block.loc.start
  /** @type {string | undefined} */
  let mappings
  return {
    version: 3,
    file: options.filename.replaceAll('\\', '/'),
    sourceRoot: (options.sourceRoot ?? '').replaceAll('\\', '/'),
    sources: [options.filename],
    sourcesContent: [source],
    names: [],
    get mappings() {
      return (mappings ??= mappingsOfBlockAt(offset, source, options))
    },
    set mappings(value) {
      mappings = value
    },
  }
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
 * Bundlers hand all their compiler options to the parser, which never runs the transforms among them.
 * @param {ParserOptions} [options]
 */
const withoutTransforms = (options) => options && merged(options, { nodeTransforms: undefined, directiveTransforms: undefined })

/**
 * @param {string} source
 * @param {SFCParseOptions} options
 * @param {boolean} sourceMap
 * @returns {import('../bridge.js').Reply & NativeDescriptor}
 */
function parseNatively(source, { pad, ignoreEmpty, templateParseOptions }, sourceMap) {
  return call('sfc.parse', source, { pad, ignoreEmpty, templateParseOptions: withoutTransforms(templateParseOptions), sourceMap })
}

/**
 * @param {NativeDescriptor} native
 * @param {string} source
 * @param {SFCParseOptions} options
 * @returns {SFCDescriptor}
 */
function createDescriptor(native, source, options) {
  const { filename = 'anonymous.vue', sourceMap = true, ignoreEmpty, templateParseOptions } = options
  /** @param {NativeBlock} nativeBlock It has `content` only if that differs from the source. */
  function complete(nativeBlock) {
    const block = /** @type {SFCBlock} */ (nativeBlock)
    block.loc = withSource(nativeBlock.loc, source)
    block.content ??= block.loc.source
    // `<script setup>` gets its map when it is compiled.
    if (sourceMap && !block.src && !block.setup) block.map = blockMap(block, source, { ...options, filename })
    return block
  }

  const settings = { ignoreEmpty, templateParseOptions: withoutTransforms(templateParseOptions), ticket: native.ticket }
  /** @type {SFCDescriptor & { [SETTINGS]: ParseSettings }} */
  const descriptor = {
    filename,
    source,
    template: native.template ? complete(native.template) : null,
    script: native.script ? complete(native.script) : null,
    scriptSetup: native.scriptSetup ? complete(native.scriptSetup) : null,
    styles: native.styles?.map(complete) ?? [],
    customBlocks: native.customBlocks?.map(complete) ?? [],
    cssVars: native.cssVars ?? [],
    slotted: native.slotted ?? false,
    shouldForceReload: (imports) => usesDroppedImport(descriptor, imports),
    [SETTINGS]: settings,
  }
  if (descriptor.template && !descriptor.template.attrs.src) {
    descriptor.template.ast = /** @type {RootNode & TemplateAst} */ (new TemplateAst(source, settings))
  }
  return descriptor
}

/**
 * Splits a .vue file into its blocks.
 * @param {string} source
 * @param {SFCParseOptions} [options]
 * @returns {{ descriptor: SFCDescriptor, errors: CompilerError[] }}
 */
function parse(source, options = {}) {
  try {
    if (options.compiler) throw new UnsupportedOption('compiler')
    const reply = parseNatively(source, options, false)
    return { descriptor: createDescriptor(reply, source, options), errors: compilerErrors(reply.errors, source) }
  } catch (error) {
    const result = handOver(error, options.filename).parse(source, options)
    // These settings then hand the later steps over too.
    result.descriptor[SETTINGS] = options
    return result
  }
}

module.exports = { createDescriptor, parse, parseSettingsOf }
