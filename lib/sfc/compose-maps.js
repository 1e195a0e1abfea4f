'use strict'
const path = require('node:path')

/** @import { SourceMap } from '../types.js' */

/**
 * Traces `map` on through `inMap`, which describes the text that `map` calls `filename`. Its other sources, such as
 * the files that Sass imported, stay as they are.
 * @param {object | string} map
 * @param {object | string | undefined} inMap
 * @param {string} filename
 * @returns {SourceMap}
 */
function composeMaps(map, inMap, filename) {
  if (!inMap) return typeof map === 'string' ? JSON.parse(map) : /** @type {SourceMap} */ (map)
  // The package's CommonJS declarations do not parse, and the type checker does not follow a path to them.
  const remapping = require(require.resolve('@jridgewell/remapping'))
  /** @type {(source: string, context: { depth: number, source: string }) => unknown} */
  function mapOf(source, context) {
    if (context.depth > 1 || path.resolve(source) !== path.resolve(filename)) return null
    context.source = '' // The sources of `inMap` are not relative to this file.
    return inMap
  }
  return { ...remapping(map, mapOf) }
}

module.exports = { composeMaps }
