'use strict'
const { call } = require('../bridge.js')
const { createRoot } = require('../tree.js')

/**
 * `descriptor.template.ast`. Bundlers only hand it back, and parsing again natively is far cheaper than building
 * objects, so it holds just the file and how to parse it. It turns into Vue's root node once someone reads into it.
 */
class TemplateAst {
  /** @type {0} */
  type = 0
  #parseOptions

  /**
   * @param {string} source The whole file.
   * @param {import('./parse.js').ParseSettings} parseOptions
   */
  constructor(source, parseOptions) {
    this.source = source
    this.#parseOptions = parseOptions
  }

  /** @param {object} ast A handle, or a tree from the official compiler. */
  static parseOptionsOf(ast) {
    return #parseOptions in ast ? ast.#parseOptions : undefined
  }

  toJSON() {
    return { ...this.#expand() }
  }

  /** @returns {Record<string, unknown>} */
  #expand() {
    if (!Object.hasOwn(this, 'children')) {
      /** @type {import('../bridge.js').Reply & Parameters<typeof createRoot>[0]} */
      const tree = call('sfc.templateTree', this.source, this.#parseOptions)
      Object.defineProperties(this, Object.getOwnPropertyDescriptors(createRoot(tree, this.source)))
    }
    return /** @type {any} */ (this)
  }

  static {
    for (const member of Object.keys(createRoot({}, ''))) {
      if (member === 'type' || member === 'source') continue
      Object.defineProperty(this.prototype, member, {
        /** @this {TemplateAst} */
        get() {
          return this.#expand()[member]
        },
        /** @this {TemplateAst} */
        set(value) {
          this.#expand()[member] = value
        },
      })
    }
  }
}

module.exports = { TemplateAst }
