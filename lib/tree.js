'use strict'
const { withSource } = require('./errors.js')

/** @import { RootNode, TemplateNode } from './types.js' */

const LOCATIONS = ['loc', 'nameLoc', 'innerLoc']

/**
 * Locations arrive without their text, which would repeat the source at every level of the tree.
 * @param {Record<string, any>} node
 * @param {string} source
 */
function addSourceText(node, source) {
  for (const key in node) {
    const value = node[key]
    if (LOCATIONS.includes(key)) node[key] = withSource(value, source)
    else if (typeof value === 'object' && value !== null) addSourceText(value, source)
  }
}

/**
 * @param {{ children?: TemplateNode[], loc?: import('./types.js').Range }} tree As the compiler wrote it.
 * @param {string} source
 * @returns {RootNode}
 */
function createRoot({ children = [], loc }, source) {
  addSourceText(children, source)
  const start = { offset: 0, line: 1, column: 1 }
  return {
    type: 0,
    source,
    children,
    helpers: new Set(),
    components: [],
    directives: [],
    hoists: [],
    imports: [],
    cached: [],
    temps: 0,
    codegenNode: undefined,
    loc: withSource(loc ?? { start, end: start }, source),
  }
}

module.exports = { createRoot }
