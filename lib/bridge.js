'use strict'
// The JavaScript end of src/bridge/bridge.h.
const { binding } = require('./binding.js')
const { Host } = require('./host.js')
const { encodeOptions } = require('./options.js')

/**
 * @typedef {object} Binding
 * @property {(operation: string, options: string, source: string, host?: Host['ask']) => string} call
 * @property {(operation: string, options: string[], sources: string[]) => Promise<Replies>} callMany
 */

/**
 * @typedef {object} Replies
 * @property {(string | number)[]} replies A number stands for that many of the next characters of `joined`.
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
 * @template [Members={}]
 * @param {string} operation
 * @param {string} source
 * @param {object} options
 * @param {boolean} [isProduction]
 * @returns {Reply & Members}
 */
function call(operation, source, options, isProduction = production) {
  requireSource(source)
  const host = new Host()
  const json = encodeOptions(options, host, isProduction)
  const text = host.isNeeded ? binding.call(operation, json, source, host.ask.bind(host)) : binding.call(operation, json, source)
  host.rethrow()
  return decodeReply(text)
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
      let taken = 0
      replies.forEach((reply, index) => {
        decoded[start + index] = decodeReply(typeof reply === 'string' ? reply : joined.slice(taken, (taken += reply)))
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
 * @returns {Promise<(Reply & Members)[]>}
 */
async function callMany(operation, sources, options) {
  sources.forEach(requireSource)
  const host = new Host()
  const json = options.map((each) => encodeOptions(each, host, production))
  if (!host.isNeeded) return callInSlices(operation, json, sources)

  // The user's functions can only run on this thread.
  const replies = []
  for (const [index, source] of sources.entries()) {
    await new Promise(setImmediate)
    replies.push(call(operation, source, options[index]))
  }
  return replies
}

module.exports = { attachment, call, callMany }
