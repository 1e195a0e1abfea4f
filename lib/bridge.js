'use strict'
// The JavaScript end of src/bridge/bridge.h.
const { loadBinding } = require('./binaries.js')
const { encodeOptions, encodeShared } = require('./options.js')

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

/**
 * Few calls have functions among their options, and loading a file takes as long as ten compilations.
 * @type {(operation: string, json: string, source: string, functions: UserFunctions) => string}
 */
const callWithHost = (operation, json, source, functions) =>
  require('./host.js').withHost(functions, (host) => binding.call(operation, json, source, host))

/**
 * @template [Members={}]
 * @param {string} operation
 * @param {string} source
 * @param {object} options
 * @param {boolean} [isProduction]
 * @returns {Reply & Members}
 */
function call(operation, source, options, isProduction = production) {
  requireSource(source)
  /** @type {UserFunctions} */
  const functions = []
  const json = encodeOptions(options, functions, isProduction)
  return decodeReply(functions.length > 0 ? callWithHost(operation, json, source, functions) : binding.call(operation, json, source))
}

const SLICE_CHARACTERS = 500_000

/**
 * Only this thread can hand over sources and take replies. With two slices under way, it does so for one while the
 * other is being compiled, and the event loop is never held up for long.
 * @param {string} operation
 * @param {string[]} json
 * @param {string[]} sources
 */
async function callInSlices(operation, json, sources) {
  const decoded = new Array(sources.length)
  let end = 0
  async function takeSlices() {
    while (end < sources.length) {
      const start = end
      for (let size = 0; end < sources.length && size < SLICE_CHARACTERS; end++) size += sources[end].length
      const { replies, joined } = await binding.callMany(operation, json.slice(start, end), sources.slice(start, end))
      replies.forEach((reply, index) => {
        decoded[start + index] = decodeReply(typeof reply === 'string' ? reply : joined.slice(reply[0], reply[1]))
      })
    }
  }
  await Promise.all([takeSlices(), takeSlices()])
  return decoded
}

/**
 * @template [Members={}]
 * @param {string} operation
 * @param {string[]} sources
 * @param {object[]} options One for each source.
 * @param {object} [sharedOptions]
 * @returns {Promise<(Reply & Members)[]>}
 */
async function callMany(operation, sources, options, sharedOptions = {}) {
  sources.forEach(requireSource)
  /** @type {UserFunctions} */
  const functions = []
  const shared = encodeShared(sharedOptions, functions)
  const json = options.map((each) => encodeOptions(each, functions, production, shared))
  if (functions.length === 0) return callInSlices(operation, json, sources)

  // The user's functions can only run on this thread.
  const replies = []
  for (const [index, source] of sources.entries()) {
    await new Promise(setImmediate)
    replies.push(decodeReply(callWithHost(operation, json[index], source, functions)))
  }
  return replies
}

module.exports = { attachment, call, callMany, sourceMap }
