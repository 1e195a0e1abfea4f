'use strict'
const path = require('node:path')
const { attachment, call, sourceMap } = require('../bridge.js')
const { UnsupportedOption } = require('../options.js')
const { handOver } = require('../sfc/official.js')
const { errorsOf, isProduction } = require('./findings.js')

/**
 * @typedef {object} SFCBlock
 * @property {string} type
 * @property {string} content
 * @property {number} start
 * @property {number} end
 * @property {Record<string, string | true>} attrs
 * @property {string} [lang]
 * @property {string} [src]
 * @property {import('../types.js').SourceMap} [map]
 * @property {string | true} [setup] Of a script.
 * @property {boolean} [scoped] Of a style.
 * @property {string | true} [module] Of a style.
 */

/**
 * @typedef {object} SFCDescriptor
 * @property {string} source
 * @property {string} filename
 * @property {SFCBlock | null} template
 * @property {SFCBlock | null} script
 * @property {SFCBlock | null} scriptSetup
 * @property {SFCBlock[]} styles
 * @property {SFCBlock[]} customBlocks
 * @property {string[]} cssVars
 * @property {import('./findings.js').Finding[]} errors
 * @property {((imports: Record<string, { isUsedInTemplate: boolean }>) => boolean) | null} shouldForceReload
 *   Whether the template now uses an import that the last compiled script left out. Only `parse` provides it.
 */

/**
 * @typedef {object} BlockOptions
 * @property {boolean | 'line' | 'space'} [pad]
 * @property {boolean} [deindent] By default, everything but JavaScript and TypeScript.
 * @property {boolean} [outputSourceRange]
 */

/**
 * @typedef {object} SFCParseOptions
 * @property {string} source
 * @property {string} [filename]
 * @property {{ parseComponent(source: string, options?: BlockOptions): SFCDescriptor }} [compiler]
 * @property {BlockOptions} [compilerParseOptions]
 * @property {string} [sourceRoot]
 * @property {boolean} [sourceMap] On by default.
 * @property {boolean} [needMap] The older name of `sourceMap`.
 */

/** @typedef {Pick<SFCBlock, 'type' | 'start' | 'end' | 'attrs'> & { changed?: number, mappings?: number }} NativeBlock */
/**
 * @typedef {object} NativeDescriptor
 * @property {NativeBlock} [template]
 * @property {NativeBlock} [script]
 * @property {NativeBlock} [scriptSetup]
 * @property {NativeBlock[]} styles
 * @property {NativeBlock[]} customBlocks
 * @property {string[]} cssVars
 */

const DEFAULT_FILENAME = 'anonymous.vue'

/**
 * Vue repeats the attributes that it knows on the block itself.
 * @param {SFCBlock} block
 */
function copyKnownAttributes(block) {
  const { src, lang, scoped, module, setup } = block.attrs
  if (typeof src === 'string') block.src = src
  if (block.type !== 'template' && block.type !== 'script' && block.type !== 'style') return
  if (lang) block.lang = lang === true ? '' : lang
  if (scoped) block.scoped = true
  if (module) block.module = module
  if (setup && block.type === 'script') block.setup = setup
}

/**
 * @param {string} source
 * @param {BlockOptions} options
 * @param {string} filename
 * @param {string} [sourceRoot] Asks for source maps.
 * @returns {SFCDescriptor}
 */
function splitBlocks(source, options, filename, sourceRoot) {
  const settings = { pad: options.pad, deindent: options.deindent, sourceMap: sourceRoot !== undefined }
  /** @type {import('./findings.js').Reply & NativeDescriptor} */
  const reply = call('vue2.parse', source, settings, isProduction())
  const errors = errorsOf(reply, options)

  /** @param {NativeBlock} native */
  function complete({ type, start, end, attrs, changed, mappings }) {
    const content = changed === undefined ? source.slice(start, end) : attachment(reply, changed)
    /** @type {SFCBlock} */
    const block = { type, content, start, end, attrs }
    copyKnownAttributes(block)
    const map = mappings !== undefined && sourceMap(attachment(reply, mappings), filename, source)
    if (map) block.map = { ...map, file: filename.replaceAll('\\', '/'), sourceRoot: sourceRoot?.replaceAll('\\', '/') }
    return block
  }
  return {
    source,
    filename,
    template: reply.template ? complete(reply.template) : null,
    script: reply.script ? complete(reply.script) : null,
    scriptSetup: reply.scriptSetup ? complete(reply.scriptSetup) : null,
    styles: reply.styles.map(complete),
    customBlocks: reply.customBlocks.map(complete),
    cssVars: reply.cssVars,
    errors,
    shouldForceReload: null,
  }
}

/**
 * Splits a .vue file into its blocks.
 * @param {string} source
 * @param {BlockOptions} [options]
 */
function parseComponent(source, options = {}) {
  return splitBlocks(source, options, DEFAULT_FILENAME)
}

/**
 * @param {SFCDescriptor} descriptor
 * @param {Record<string, { isUsedInTemplate: boolean }> | undefined} imports
 */
function usesDroppedImport({ template, scriptSetup }, imports = {}) {
  const names = Object.keys(imports).filter((name) => !imports[name].isUsedInTemplate)
  if (!template || !scriptSetup || names.length === 0) return false
  /** @type {import('../bridge.js').Reply & { used?: boolean }} */
  const reply = call('vue2.templateUses', template.content, { names, isTS: scriptSetup.lang?.startsWith('ts') })
  return reply.used === true
}

// vue-loader gives a file's name and its folder apart, and imported types are found from both.
const PATH = Symbol('path')

/** @param {SFCDescriptor & { [PATH]?: string }} descriptor */
const pathOf = (descriptor) => descriptor[PATH] ?? descriptor.filename

// vue-loader parses a file again for each of its blocks, and keeps the compiled script by descriptor.
const MOST_CACHED = 100
/** @type {Map<string, { settings: string, descriptor: SFCDescriptor }>} */
const cache = new Map()

/**
 * Like `parseComponent`, and with source maps. The same input gives the same descriptor.
 * @param {SFCParseOptions} options
 * @returns {SFCDescriptor}
 */
function parse(options) {
  const { source, filename = DEFAULT_FILENAME, compiler, compilerParseOptions, sourceRoot = '' } = options
  if (compiler && compiler.parseComponent !== parseComponent) {
    return handOver(new UnsupportedOption('compiler'), filename).parse(options)
  }
  const mapRoot = (options.sourceMap ?? options.needMap ?? true) ? sourceRoot : undefined
  const settings = `${mapRoot} ${compilerParseOptions && JSON.stringify(compilerParseOptions)}`
  const file = sourceRoot && !path.isAbsolute(filename) ? path.join(sourceRoot, filename) : filename
  const cached = cache.get(file)
  if (cached?.settings === settings && cached.descriptor.source === source) return cached.descriptor

  /** @type {SFCDescriptor & { [PATH]?: string }} */
  const descriptor = splitBlocks(source, compilerParseOptions ?? {}, filename, mapRoot)
  descriptor.shouldForceReload = (imports) => usesDroppedImport(descriptor, imports)
  descriptor[PATH] = file
  if (cache.size >= MOST_CACHED) cache.clear()
  cache.set(file, { settings, descriptor })
  return descriptor
}

module.exports = { parse, parseComponent, pathOf }
