'use strict'
const { call } = require('./bridge.js')

/**
 * Shows the lines around a range of `source`, with the range underlined.
 * @param {string} source
 * @param {number} [start]
 * @param {number} [end]
 */
function generateCodeFrame(source, start = 0, end = source.length) {
  return call('codeFrame', source, { start, end }).code
}

module.exports = { generateCodeFrame }
