'use strict'
// Many calls at once, on all cores.
const { binding, callEncoded, decodeReply, encodeOptions, requireSource } = require('./bridge.js')

/** @import { Reply } from './bridge.js' */
/** @import { UserFunctions } from './options.js' */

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
 * Of two members with one name, the compiler reads the first.
 * @type {(first: string, second: string) => string} Both are JSON, and neither is empty.
 */
const joinObjects = (first, second) => `${first.slice(0, -1)},${second.slice(1)}`

/**
 * @template [Members={}]
 * @param {string} operation
 * @param {string[]} sources
 * @param {object[]} options One for each source.
 * @param {object} [sharedOptions]
 * @returns {Promise<(Reply & Members)[]>}
 */
async function callMany(operation, sources, options, sharedOptions) {
  sources.forEach(requireSource)
  /** @type {UserFunctions} */
  const functions = []
  const shared = encodeOptions(sharedOptions ?? {}, functions)
  const json = options.map((each) => joinObjects(encodeOptions(each, functions), shared))
  if (functions.length === 0) return callInSlices(operation, json, sources)

  // The user's functions can only run on this thread.
  const replies = []
  for (const [index, source] of sources.entries()) {
    await new Promise(setImmediate)
    replies.push(callEncoded(operation, json[index], source, functions))
  }
  return replies
}

module.exports = { callMany }
