'use strict'
// Turns options into the JSON that src/bridge/options.cpp reads. Bundlers pass along whatever their users wrote, and
// objects of their own with cycles in them, so only the names listed here are sent.

/** @import { Host } from './host.js' */
/** @typedef {(value: any, host: Host, name: string) => unknown} Encoder */

/** @type {Encoder} */
const asItIs = (value) => value

/** @type {Encoder} */
function asPredicate(test, host, name) {
  if (!test) return undefined
  if (typeof test !== 'function') throw new TypeError(`vueloce: the option ${name} must be a function`)
  return host.add((tag) => Boolean(test(tag)))
}

/** @type {Encoder} */
function asFileSystem(fs, host) {
  if (!fs) return undefined
  return {
    fileExists: host.add((file) => Boolean(fs.fileExists(file))),
    readFile: host.add((file) => fs.readFile(file)),
    realpath: fs.realpath && host.add((file) => fs.realpath(file)),
  }
}

/**
 * `__isScriptSetup` is not enumerable, so JSON would lose it.
 * @type {Encoder}
 */
const asBindings = (bindings) => (bindings?.__isScriptSetup === false ? { ...bindings, __isScriptSetup: false } : bindings)

/**
 * A Babel plugin is a name, or a name and its options.
 * @type {Encoder}
 */
const asPluginNames = (plugins) => plugins?.map((/** @type {unknown} */ plugin) => (Array.isArray(plugin) ? plugin[0] : plugin))

/** @type {Encoder} */
const asGroup = (group, host) => (group ? encodeInto({}, group, host) : undefined)

/**
 * Ignoring such an option would give other code than the user asked for.
 * @param {(value: any) => boolean} hasEffect
 * @returns {Encoder}
 */
const refusedIf = (hasEffect) => (value, _host, name) => {
  if (value && hasEffect(value)) throw new Error(`vueloce does not support the option ${name}`)
}

/**
 * @vitejs/plugin-vue adds this transform to every inlined template. It only listens for warnings.
 * @param {Function} transform
 */
const changesTree = (transform) => transform.name !== 'collectWarnings'

/** @type {[Encoder, string][]} */
const NAMES_BY_ENCODER = [
  [asItIs, 'filename id isProd ssr sourceMap customElement keepTypes vue'],
  [asItIs, 'pad ignoreEmpty scoped trim as start end'],
  [asItIs, 'inlineTemplate genDefaultAs hoistStatic propsDestructure globalTypeFiles normalScript names'],
  [asItIs, 'verbatimModuleSyntax'],
  [asItIs, 'slotted ssrCssVars transformAssetUrls parseMode ns delimiters whitespace comments'],
  [asItIs, 'mode prefixIdentifiers cacheHandlers scopeId inline isTS optimizeImports'],
  [asItIs, 'runtimeModuleName ssrRuntimeModuleName runtimeGlobalName'],
  [asPredicate, 'isCustomElement isNativeTag isVoidTag isPreTag'],
  [asFileSystem, 'fs'],
  [asBindings, 'bindingMetadata'],
  [asPluginNames, 'expressionPlugins babelParserPlugins'],
  [asGroup, 'script template templateOptions compilerOptions templateParseOptions parseOptions'],
  [refusedIf((transforms) => transforms.some(changesTree)), 'nodeTransforms'],
  [refusedIf((table) => Object.keys(table).length > 0), 'directiveTransforms compatConfig postcssPlugins'],
  [refusedIf(() => true), 'getNamespace isBuiltInComponent isIgnoreNewlineTag inSSR modules'],
]

/** @type {Map<string, Encoder>} */
const ENCODERS = new Map()
for (const [encoder, names] of NAMES_BY_ENCODER) {
  for (const name of names.split(' ')) ENCODERS.set(name, encoder)
}

/**
 * @param {Record<string, unknown>} encoded
 * @param {Record<string, any>} options
 * @param {Host} host
 */
function encodeInto(encoded, options, host) {
  for (const name in options) {
    const value = options[name]
    const encoder = value === undefined ? undefined : ENCODERS.get(name)
    if (encoder) encoded[name] = encoder(value, host, name)
  }
  return encoded
}

/**
 * @param {object} options
 * @param {Host} host Takes the options that are functions.
 * @param {boolean} production Which of Vue's two builds to match.
 */
function encodeOptions(options, host, production) {
  if (typeof options !== 'object' || options === null) throw new TypeError('vueloce: the options must be an object')
  return JSON.stringify(encodeInto({ production }, options, host))
}

module.exports = { encodeOptions }
