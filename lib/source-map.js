'use strict'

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

module.exports = { sourceMap }
