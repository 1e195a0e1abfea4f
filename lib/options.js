'use strict'
// The options that cannot cross as JSON just as they are given: functions, Babel plugins, and those that are refused.

/**
 * Those of one call. The compiler asks for them by number, from 1, so that a number is as truthy as its function.
 * @typedef {((argument: string) => unknown)[]} UserFunctions
 */
/** @typedef {(value: any, functions: UserFunctions, name: string) => any} Converter Gives what is sent, if anything. */

/** Ignoring the option would give other code than the user asked for. Entries that can, turn to the official compiler. */
class UnsupportedOption extends Error {
  /** @param {string} option */
  constructor(option) {
    super(`vueloce does not support the option ${option}`)
    this.option = option
  }
}

/** @type {Converter} */
function asMajorVersion(version) {
  if (version !== 2 && version !== 3) throw new TypeError('vueloce: `vue` must be the number 2 or 3')
  return version
}

/** @type {Converter} */
function asPredicate(test, functions, name) {
  if (!test) return undefined
  if (typeof test !== 'function') throw new TypeError(`vueloce: the option ${name} must be a function`)
  return functions.push((tag) => Boolean(test(tag)))
}

/** @type {Converter} */
function asFileSystem(fs, functions) {
  if (!fs) return undefined
  return {
    fileExists: functions.push((file) => Boolean(fs.fileExists(file))),
    readFile: functions.push((file) => fs.readFile(file)),
    realpath: fs.realpath && functions.push((file) => fs.realpath(file)),
  }
}

/**
 * `__isScriptSetup` is not enumerable, so JSON would lose it.
 * @type {Converter}
 */
const asBindings = (bindings) => (bindings?.__isScriptSetup === false ? merged(bindings, { __isScriptSetup: false }) : bindings)

// Syntax that only Babel reads. Its other plugins are for what is standard by now.
const PROPOSALS = new Set([
  'asyncDoExpressions', 'decimal', 'destructuringPrivate', 'discardBinding', 'doExpressions', 'exportDefaultFrom', 'flow',
  'functionBind', 'functionSent', 'moduleBlocks', 'optionalChainingAssign', 'partialApplication', 'pipelineOperator',
  'recordAndTuple', 'throwExpressions', 'v8intrinsic',
])

/**
 * A Babel plugin is a name, or a name and its options.
 * @type {Converter}
 */
function asPluginNames(plugins, _functions, name) {
  return plugins?.map((/** @type {string | [string, object]} */ plugin) => {
    const pluginName = Array.isArray(plugin) ? plugin[0] : plugin
    if (PROPOSALS.has(pluginName)) throw new UnsupportedOption(`${name}: ${pluginName}`)
    return pluginName
  })
}

/**
 * @param {(value: any) => boolean} hasEffect
 * @returns {Converter}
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

/** @type {[Converter, string][]} */
const NAMES_BY_CONVERTER = [
  [asMajorVersion, 'vue'],
  [asPredicate, 'isCustomElement isNativeTag isVoidTag isPreTag'],
  [asFileSystem, 'fs'],
  [asBindings, 'bindingMetadata'],
  [asPluginNames, 'expressionPlugins babelParserPlugins'],
  [refusedIf((transforms) => !transforms.every(isWarningCollector)), 'nodeTransforms'],
  [refusedIf((table) => Object.keys(table).length > 0), 'directiveTransforms'],
  [refusedIf(() => true), 'compatConfig compiler getNamespace isBuiltInComponent isIgnoreNewlineTag inSSR vapor'],
]

const CONVERTERS = new Map(NAMES_BY_CONVERTER.flatMap(([convert, names]) => names.split(' ').map((name) => [name, convert])))

/** @type {(name: string, value: unknown, functions: UserFunctions) => any} */
const toPlainValue = (name, value, functions) => CONVERTERS.get(name)?.(value, functions, name)

/**
 * `{ ...base, ...added }`, which takes V8 several times as long where `added` has new members.
 * @type {<Base extends object, Added extends object>(base: Base, added: Added) => Omit<Base, keyof Added> & Added}
 */
const merged = (base, added) => Object.assign({}, base, added)

module.exports = { UnsupportedOption, isWarningCollector, merged, toPlainValue }
