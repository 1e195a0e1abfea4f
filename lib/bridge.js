'use strict'
// The JavaScript end of src/bridge/bridge.h: options go there as JSON, and a reply comes back. Loading a file takes as
// long as ten compilations, so what few calls need is loaded when one does.
const { loadBinding } = require('./binaries.js')

/** @import { UserFunctions } from './options.js' */
/** @typedef {(number: number, argument: string) => string | undefined} Host Calls one of the user's functions. */

/**
 * @typedef {object} Binding
 * @property {(operation: string, options: string, source: string, host?: Host) => string} call
 * @property {(operation: string, options: string[], sources: string[]) => Promise<Replies>} callMany
 */

/**
 * @typedef {object} Replies
 * @property {(string | [number, number])[]} replies Two numbers are the bounds of a part of `joined`.
 * @property {string} joined
 */

/**
 * What every operation answers. Each adds members of its own.
 * @typedef {object} Reply
 * @property {string} code
 * @property {string} [mappings]
 * @property {string[]} [attachments]
 * @property {import('./types.js').Diagnostic[]} [errors]
 * @property {import('./types.js').Diagnostic[]} [warnings]
 */

const binding = loadBinding()

// Vue 3 picks its development or production build when it is first loaded, and their outputs differ.
const production = process.env.NODE_ENV === 'production'

// The names that src/bridge/options.cpp reads, besides those in ./options.js. Bundlers pass along whatever their users
// wrote, and objects of their own with cycles in them, so no other name is sent.
const PLAIN_OPTIONS = new Set([
  'filename', 'id', 'isProd', 'ssr', 'sourceMap', 'customElement', 'keepTypes',
  'pad', 'ignoreEmpty', 'scoped', 'trim', 'as', 'start', 'end',
  'inlineTemplate', 'genDefaultAs', 'hoistStatic', 'propsDestructure', 'globalTypeFiles', 'normalScript', 'names',
  'verbatimModuleSyntax', 'preprocessedTemplate', 'withImports', 'ticket',
  'slotted', 'ssrCssVars', 'transformAssetUrls', 'parseMode', 'ns', 'delimiters', 'whitespace', 'comments',
  'mode', 'prefixIdentifiers', 'cacheHandlers', 'scopeId', 'inline', 'isTS', 'optimizeImports',
  'runtimeModuleName', 'ssrRuntimeModuleName', 'runtimeGlobalName',
  'deindent', 'lang', 'cssVars', 'isFunctional', 'isServerProcess', 'transformAssetUrlsOptions',
  'preserveWhitespace', 'optimize', 'shouldDecodeNewlines', 'shouldDecodeNewlinesForHref',
])
const OPTION_GROUPS = new Set(['script', 'template', 'templateOptions', 'compilerOptions', 'parseOptions', 'templateParseOptions'])

/** @type {import('./options.js').toPlainValue | undefined} */
let toPlainValue

/**
 * With the inherited members. Callers write `{ ...options, filename }`, and V8 takes longer to list the members of such
 * an object than to copy it and list those of the copy.
 * @type {(options: object | null) => Record<string, any>}
 */
const copyOf = (options) => (!options || options === Object.prototype ? {} : Object.assign(copyOf(Object.getPrototypeOf(options)), options))

/** @type {(name: string, value: any, functions: UserFunctions) => unknown} */
function convertOption(name, value, functions) {
  if (OPTION_GROUPS.has(name)) return value && plainOptions(value, functions)
  toPlainValue ??= require('./options.js').toPlainValue
  return toPlainValue(name, value, functions)
}

/**
 * A copy that holds only what the compiler reads, in a form that JSON can carry.
 * @param {object} options
 * @param {UserFunctions} functions Takes the options that are functions.
 */
function plainOptions(options, functions) {
  const plain = copyOf(options)
  for (const name in plain) {
    if (!PLAIN_OPTIONS.has(name) && plain[name] !== undefined) plain[name] = convertOption(name, plain[name], functions)
  }
  return plain
}

/**
 * @param {object} options
 * @param {UserFunctions} functions
 * @param {boolean} [isProduction] Which of Vue's two builds to match.
 */
function encodeOptions(options, functions, isProduction = production) {
  if (typeof options !== 'object' || options === null) throw new TypeError('vueloce: the options must be an object')
  const plain = plainOptions(options, functions)
  plain.production = isProduction
  return JSON.stringify(plain)
}

/**
 * @param {unknown} source
 * @returns {asserts source is string}
 */
function requireSource(source) {
  if (typeof source !== 'string') {
    throw new TypeError(`vueloce: the source must be a string, not ${source === null ? 'null' : typeof source}`)
  }
}

/**
 * A long text is not written into the JSON, which would have to be copied out of it. There it is only a number.
 * @param {Reply} reply
 * @param {unknown} number
 */
const attachment = (reply, number) => /** @type {string[]} */ (reply.attachments)[/** @type {number} */ (number)]

/**
 * @param {string | undefined} mappings
 * @param {string} filename
 * @param {string} source
 * @returns {import('./types.js').SourceMap | undefined}
 */
function sourceMap(mappings, filename, source) {
  if (mappings === undefined) return undefined
  return { version: 3, sources: [filename], sourcesContent: [source], names: [], mappings }
}

/** @param {string} text */
function decodeReply(text) {
  const lineEnd = text.indexOf('\n')
  let taken = lineEnd + 1
  if (lineEnd === '{}'.length) return { code: text.slice(taken) }
  const reply = JSON.parse(text.slice(0, lineEnd))
  reply.attachments &&= reply.attachments.map((/** @type {number} */ length) => text.slice(taken, (taken += length)))
  if (reply.mappings !== undefined) reply.mappings = attachment(reply, reply.mappings)
  reply.code = text.slice(taken)
  return reply
}

/** @type {(operation: string, json: string, source: string, functions: UserFunctions) => any} */
function callEncoded(operation, json, source, functions) {
  requireSource(source)
  if (functions.length === 0) return decodeReply(binding.call(operation, json, source))
  return decodeReply(require('./host.js').withHost(functions, (host) => binding.call(operation, json, source, host)))
}

/**
 * @template [Members={}]
 * @param {string} operation
 * @param {string} source
 * @param {object} options
 * @param {boolean} [isProduction]
 * @returns {Reply & Members}
 */
function call(operation, source, options, isProduction) {
  /** @type {UserFunctions} */
  const functions = []
  return callEncoded(operation, encodeOptions(options, functions, isProduction), source, functions)
}

module.exports = { attachment, binding, call, callEncoded, decodeReply, encodeOptions, requireSource, sourceMap }
