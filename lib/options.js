'use strict'
// Turns options into the JSON that src/bridge/options.cpp reads. Bundlers pass along whatever their users wrote, and
// objects of their own with cycles in them, so only the names listed here are sent. The text is put together here,
// because copying the options for `JSON.stringify` takes as long as compiling a small template.

/** @typedef {((argument: string) => unknown)[]} UserFunctions Those of one call, which the compiler asks for by number. */
/** @typedef {(value: any, functions: UserFunctions, name: string) => string | undefined} Encoder Gives JSON, or nothing to send. */

/** Ignoring the option would give other code than the user asked for. Entries that can, turn to the official compiler. */
class UnsupportedOption extends Error {
  /** @param {string} option */
  constructor(option) {
    super(`vueloce does not support the option ${option}`)
    this.option = option
  }
}

/** @param {unknown} value */
const asItIs = (value) => (value === true ? 'true' : value === false ? 'false' : JSON.stringify(value))

/** @type {Encoder} */
function asMajorVersion(version) {
  if (version !== 2 && version !== 3) throw new TypeError('vueloce: `vue` must be the number 2 or 3')
  return String(version)
}

/** @type {Encoder} */
function asPredicate(test, functions, name) {
  if (!test) return undefined
  if (typeof test !== 'function') throw new TypeError(`vueloce: the option ${name} must be a function`)
  return asItIs(functions.push((tag) => Boolean(test(tag))))
}

/** @type {Encoder} */
function asFileSystem(fs, functions) {
  if (!fs) return undefined
  return asItIs({
    fileExists: functions.push((file) => Boolean(fs.fileExists(file))),
    readFile: functions.push((file) => fs.readFile(file)),
    realpath: fs.realpath && functions.push((file) => fs.realpath(file)),
  })
}

/**
 * `__isScriptSetup` is not enumerable, so JSON would lose it.
 * @type {Encoder}
 */
const asBindings = (bindings) => asItIs(bindings?.__isScriptSetup === false ? merged(bindings, { __isScriptSetup: false }) : bindings)

// Syntax that only Babel reads. Its other plugins are for what is standard by now.
const PROPOSALS = new Set([
  'asyncDoExpressions', 'decimal', 'destructuringPrivate', 'discardBinding', 'doExpressions', 'exportDefaultFrom', 'flow',
  'functionBind', 'functionSent', 'moduleBlocks', 'optionalChainingAssign', 'partialApplication', 'pipelineOperator',
  'recordAndTuple', 'throwExpressions', 'v8intrinsic',
])

/**
 * A Babel plugin is a name, or a name and its options.
 * @type {Encoder}
 */
function asPluginNames(plugins, _functions, name) {
  const names = plugins?.map((/** @type {string | [string, object]} */ plugin) => {
    const pluginName = Array.isArray(plugin) ? plugin[0] : plugin
    if (PROPOSALS.has(pluginName)) throw new UnsupportedOption(`${name}: ${pluginName}`)
    return pluginName
  })
  return asItIs(names)
}

/** @type {Encoder} */
const asGroup = (group, functions) => (group ? `${encodeMembers('{', group, functions)}}` : undefined)

/**
 * Bundlers hand all their compiler options to the parser, which never runs the transforms among them.
 * @type {Encoder}
 */
function asParserGroup(group, functions, name) {
  return asGroup(group && merged(group, { nodeTransforms: undefined, directiveTransforms: undefined }), functions, name)
}

/**
 * @param {(value: any) => boolean} hasEffect
 * @returns {Encoder}
 */
const refusedIf = (hasEffect) => (value, _functions, name) => {
  if (value && hasEffect(value)) throw new UnsupportedOption(name)
  return undefined
}

/**
 * @vitejs/plugin-vue adds this transform to every inlined template. It only listens for warnings.
 * @param {Function} transform
 */
const isWarningCollector = (transform) => transform.name === 'collectWarnings' && String(transform).includes('context.onWarn =')

/** @type {[Encoder, string][]} */
const NAMES_BY_ENCODER = [
  [asItIs, 'filename id isProd ssr sourceMap customElement keepTypes'],
  [asItIs, 'pad ignoreEmpty scoped trim as start end'],
  [asItIs, 'inlineTemplate genDefaultAs hoistStatic propsDestructure globalTypeFiles normalScript names'],
  [asItIs, 'verbatimModuleSyntax preprocessedTemplate withImports ticket'],
  [asItIs, 'slotted ssrCssVars transformAssetUrls parseMode ns delimiters whitespace comments'],
  [asItIs, 'mode prefixIdentifiers cacheHandlers scopeId inline isTS optimizeImports'],
  [asItIs, 'runtimeModuleName ssrRuntimeModuleName runtimeGlobalName'],
  [asItIs, 'deindent lang cssVars isFunctional isServerProcess transformAssetUrlsOptions'],
  [asItIs, 'preserveWhitespace optimize shouldDecodeNewlines shouldDecodeNewlinesForHref'],
  [asMajorVersion, 'vue'],
  [asPredicate, 'isCustomElement isNativeTag isVoidTag isPreTag'],
  [asFileSystem, 'fs'],
  [asBindings, 'bindingMetadata'],
  [asPluginNames, 'expressionPlugins babelParserPlugins'],
  [asGroup, 'script template templateOptions compilerOptions parseOptions'],
  [asParserGroup, 'templateParseOptions'],
  [refusedIf((transforms) => !transforms.every(isWarningCollector)), 'nodeTransforms'],
  [refusedIf((table) => Object.keys(table).length > 0), 'directiveTransforms'],
  [refusedIf(() => true), 'compatConfig compiler getNamespace isBuiltInComponent isIgnoreNewlineTag inSSR vapor'],
]

/** @type {Map<string, { encode: Encoder, key: string, laterKey: string }>} */
const MEMBERS = new Map()
for (const [encode, names] of NAMES_BY_ENCODER) {
  for (const name of names.split(' ')) MEMBERS.set(name, { encode, key: `"${name}":`, laterKey: `,"${name}":` })
}

/**
 * @param {string} json What the members are to follow.
 * @param {Record<string, any>} options
 * @param {UserFunctions} functions
 */
function encodeMembers(json, options, functions) {
  for (const name in options) {
    const value = options[name]
    const member = value === undefined ? undefined : MEMBERS.get(name)
    const encoded = member?.encode(value, functions, name)
    if (member && encoded) json += (json.length === '{'.length ? member.key : member.laterKey) + encoded
  }
  return json
}

/**
 * @param {object} options
 * @param {UserFunctions} functions Takes the options that are functions. Their numbers count from 1, so as to stay truthy.
 * @param {boolean} production Which of Vue's two builds to match.
 * @param {string} [shared] From `encodeShared`. Of two members with one name, that of `options` counts.
 */
function encodeOptions(options, functions, production, shared = '') {
  if (typeof options !== 'object' || options === null) throw new TypeError('vueloce: the options must be an object')
  return `${encodeMembers(production ? '{"production":true' : '{"production":false', options, functions)}${shared}}`
}

/**
 * For options that many calls have in common.
 * @type {(options: object, functions: UserFunctions) => string}
 */
const encodeShared = (options, functions) => encodeMembers('', options, functions)

/**
 * `{ ...base, ...added }`, which takes V8 several times as long where `added` has new members.
 * @type {<Base extends object, Added extends object>(base: Base, added: Added) => Omit<Base, keyof Added> & Added}
 */
const merged = (base, added) => Object.assign({}, base, added)

module.exports = { UnsupportedOption, encodeOptions, encodeShared, isWarningCollector, merged }
