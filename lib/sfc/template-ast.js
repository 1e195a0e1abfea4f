'use strict'
const { call } = require('../bridge.js')
const { UnsupportedOption } = require('../options.js')
const { createRoot } = require('../tree.js')

/**
 * `descriptor.template.ast`. Bundlers only hand it back, and parsing again natively is far cheaper than building
 * objects, so it holds just the file and how to parse it. It turns into Vue's root node once someone reads into it.
 */
class TemplateAst {
  /** @type {0} */
  type = 0
  #parseOptions
  /** @type {string | undefined} The children as they were when first read, to tell whether they have been edited. */
  #snapshot

  /**
   * @param {string} source The whole file.
   * @param {import('./parse.js').ParseSettings} parseOptions
   */
  constructor(source, parseOptions) {
    this.source = source
    this.#parseOptions = parseOptions
  }

  /**
   * Throws if parsing the file again would lose someone's work on the tree.
   * @param {object} ast
   * @returns {import('./parse.js').ParseSettings} How to parse it.
   */
  static requireUnedited(ast) {
    if (!(#parseOptions in ast) || ast.#isEdited()) throw new UnsupportedOption('ast (an edited tree)')
    return ast.#parseOptions
  }

  /**
   * The tree for the official compiler, which uses up what it is given.
   * @param {object | undefined} ast
   * @param {{ parse: Function }} official
   * @param {string} filename
   */
  static forOfficial(ast, official, filename) {
    if (!ast || !(#parseOptions in ast)) return ast
    if (ast.#isEdited()) return structuredClone(ast.toJSON())
    return official.parse(ast.source, { ...ast.#parseOptions, filename, sourceMap: false }).descriptor.template.ast
  }

  #isEdited() {
    return this.#snapshot !== undefined && this.#snapshot !== JSON.stringify(this.#expand().children)
  }

  toJSON() {
    return { ...this.#expand() }
  }

  /** @returns {Record<string, unknown>} */
  #expand() {
    if (this.#snapshot === undefined) {
      /** @type {import('../bridge.js').Reply & Parameters<typeof createRoot>[0]} */
      const tree = call('sfc.templateTree', this.source, this.#parseOptions)
      const root = createRoot(tree, this.source)
      Object.defineProperties(this, Object.getOwnPropertyDescriptors(root))
      this.#snapshot = JSON.stringify(root.children)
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
