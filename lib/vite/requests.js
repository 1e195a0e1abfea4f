'use strict'
// The ids of the modules that a component's blocks become. Other plugins match them, so they are plugin-vue's.
const path = require('node:path')

/** @import { SFCBlock } from '../sfc/parse.js' */

/**
 * @typedef {object} VueQuery
 * @property {boolean} [vue] Whether a block is asked for, and not the whole component.
 * @property {string} [type]
 * @property {number} [index]
 * @property {string} [src] If the block is a file of its own: `true`, or the id of the component.
 * @property {boolean} [scoped]
 * @property {boolean} [raw]
 * @property {boolean} [url]
 */

/**
 * @param {string} id
 * @returns {{ filename: string, query: VueQuery }}
 */
function parseVueRequest(id) {
  const mark = id.indexOf('?')
  if (mark < 0) return { filename: id, query: {} }
  /** @type {Record<string, unknown>} */
  const query = {}
  for (const [name, value] of new URLSearchParams(id.slice(mark + 1))) {
    query[name] = name === 'index' ? Number(value) : FLAGS.has(name) || value
  }
  return { filename: id.slice(0, mark), query }
}

const FLAGS = new Set(['vue', 'raw', 'url', 'scoped'])
const ATTRIBUTES_LEFT_OUT = new Set(['id', 'index', 'src', 'type', 'lang', 'module', 'scoped', 'generic'])

/**
 * @param {string} filename Of the component.
 * @param {SFCBlock} block
 * @param {string} parameters
 * @param {string} extension It comes last, so that Vite treats the module as a file of that kind.
 * @returns {string} A string literal.
 */
function request(filename, block, parameters, extension) {
  let query = `?vue&type=${block.type}${parameters}`
  for (const [name, value] of Object.entries(block.attrs)) {
    if (!ATTRIBUTES_LEFT_OUT.has(name)) query += `&${encodeURIComponent(name)}=${encodeURIComponent(value)}`
  }
  return JSON.stringify(`${block.src || filename}${query}&lang.${extension}`)
}

/** @type {(filename: string, block: SFCBlock) => string} */
function scriptRequest(filename, block) {
  return request(filename, block, block.src ? '&src=true' : '', block.lang || path.extname(block.src ?? '').slice(1) || 'js')
}

/**
 * For a template with `src`. Its code depends on the component's bindings, so components that share the file each
 * get their own module.
 * @type {(filename: string, block: SFCBlock, id: string, scoped: boolean) => string}
 */
const templateRequest = (filename, block, id, scoped) => request(filename, block, `&src=${id}${scoped ? `&scoped=${id}` : ''}`, 'js')

/** @type {(filename: string, block: SFCBlock, index: number, id: string, inline: boolean) => string} */
function styleRequest(filename, block, index, id, inline) {
  const src = block.src ? `&src=${block.scoped ? id : true}` : ''
  const parameters = `&index=${index}${src}${inline ? '&inline' : ''}${block.scoped ? `&scoped=${id}` : ''}`
  return request(filename, block, parameters, `${block.module ? 'module.' : ''}${block.lang || 'css'}`)
}

/** @type {(filename: string, block: SFCBlock, index: number) => string} */
function customBlockRequest(filename, block, index) {
  return request(filename, block, `&index=${index}${block.src ? '&src=true' : ''}`, block.lang || block.type)
}

module.exports = { customBlockRequest, parseVueRequest, scriptRequest, styleRequest, templateRequest }
