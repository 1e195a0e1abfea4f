'use strict'
// Vue 2 reads NODE_ENV on every call, and only outside production reports problems and their ranges.

/** @typedef {{ msg: string, start?: number, end?: number }} RangedMessage */
/** @typedef {string | RangedMessage} Finding A range is given with the option `outputSourceRange`. */

/**
 * @typedef {object} Findings
 * @property {(RangedMessage & { isThrown?: boolean })[]} [findings]
 * @property {RangedMessage[]} [tips]
 */
/** @typedef {import('../bridge.js').Reply & Findings} Reply */

const isProduction = () => process.env.NODE_ENV === 'production'

/**
 * @param {RangedMessage[] | undefined} found
 * @param {{ outputSourceRange?: boolean } | undefined} options
 * @returns {Finding[]}
 */
function shaped(found, options) {
  if (!found) return []
  return options?.outputSourceRange ? found : found.map(({ msg }) => msg)
}

/**
 * @param {Reply} reply
 * @param {{ outputSourceRange?: boolean } | undefined} options
 */
function errorsOf(reply, options) {
  if (reply.errors) throw new RangeError(`vueloce: ${reply.errors[0].message}`) // The source is too large.
  return shaped(reply.findings, options)
}

module.exports = { errorsOf, isProduction, shaped }
