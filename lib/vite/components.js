'use strict'
const crypto = require('node:crypto')
const path = require('node:path')

/** @import { SFCDescriptor } from '../sfc/parse.js' */
/** @import { SFCScriptBlock } from '../sfc/script.js' */
/** @import { Body, ResolvedOptions } from './types.js' */

/**
 * What is remembered of a component, for the requests of its blocks and for hot updates.
 * @typedef {object} Component
 * @property {string} id
 * @property {SFCDescriptor} descriptor The newest.
 * @property {string[]} deps The files that were read for types.
 * @property {{ client?: SFCScriptBlock, server?: SFCScriptBlock }} scripts Kept if the script or the template is a module of its own.
 * @property {Pick<Body, 'descriptor' | 'imports'>} [served] What the browser was last given.
 */

/** @param {string} text */
const hash = (text) => crypto.hash('sha256', text).slice(0, 8)

/** @type {(root: string, filename: string) => string} */
const relativePath = (root, filename) => path.relative(root, filename).replaceAll(path.sep, '/')

/**
 * The same id as plugin-vue's, so that a switch changes no scoped CSS.
 * @param {string} filename
 * @param {string} source
 * @param {ResolvedOptions} options
 */
function componentId(filename, source, { root, isProduction, features }) {
  const name = relativePath(root, filename)
  const generator = features?.componentIdGenerator ?? (isProduction ? 'filepath-source' : 'filepath')
  if (typeof generator === 'function') return generator(name, source, isProduction, hash)
  return hash(generator === 'filepath' ? name : name + source)
}

class Components {
  /** @type {Map<string, Component>} */
  #byFile = new Map()
  /** @type {Map<string | undefined, Component>} */
  #byId = new Map()
  /** The files that have had an error since the last edit. */
  failed = new Set(/** @type {string[]} */ ([]))

  /** @param {string} filename */
  inFile(filename) {
    return this.#byFile.get(filename)
  }

  /** @param {string | undefined} id */
  withId(id) {
    return this.#byId.get(id)
  }

  /**
   * @param {string} filename
   * @param {Pick<Component, 'id' | 'descriptor'> & Partial<Component>} news
   */
  update(filename, news) {
    const known = this.inFile(filename)
    this.#byId.delete(known?.id)
    const component = Object.assign(known ?? { deps: [], scripts: {} }, news)
    this.#byFile.set(filename, component)
    this.#byId.set(component.id, component)
    return component
  }

  /** @param {string} file */
  usersOfTypes(file) {
    return [...this.#byFile].filter(([, { deps }]) => deps.includes(file)).map(([filename]) => filename)
  }
}

module.exports = { Components, componentId, relativePath }
