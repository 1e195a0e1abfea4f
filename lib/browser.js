'use strict'
// The compiler in a page. Browsers get this file bundled with the WebAssembly module; see scripts/bundle.js.
const { prepareBinding } = require('./binaries.js')
const { call } = require('./bridge.js')
const { compile } = require('./index.js')
const { compileTemplateText } = require('./template.js')

/** @typedef {import('./index.js').CompileOptions} CompileOptions */
/** @typedef {import('./index.js').CompileResult} CompileResult */
/** @typedef {import('./types.js').CompilerOptions} CompilerOptions */
/** @typedef {import('./types.js').Diagnostic} Diagnostic */

/**
 * Gets the compiler ready. Wait for it once, before any other function is called. Calling it again costs nothing.
 * @returns {Promise<void>}
 */
function initialize() {
  return prepareBinding()
}

/** @param {string} tag */
const isDefinedElement = (tag) => globalThis.customElements?.get(tag) !== undefined

/**
 * Compiles a template to the `render` option of a component, which also works with Vue's runtime-only build.
 * The template becomes code that runs, so it must be one that you trust.
 * @param {string} template
 * @param {object} runtime All that `vue` exports: `import * as Vue from 'vue'`.
 * @param {CompilerOptions} [options]
 * @returns {(...args: any[]) => any}
 */
function compileToFunction(template, runtime, options = {}) {
  if (typeof (/** @type {{ h?: unknown }} */ (runtime)?.h) !== 'function') {
    throw new TypeError("vueloce: the second argument must be Vue itself, from `import * as Vue from 'vue'`")
  }
  const { code } = compileTemplateText('dom.compile', template, {
    hoistStatic: true,
    comments: false,
    isCustomElement: isDefinedElement,
    ...options,
    mode: 'function',
    prefixIdentifiers: true, // Vue's runtime supports `with (this)` only when it carries its own compiler.
    runtimeGlobalName: 'Vue',
  })
  return new Function('Vue', code)(runtime)
}

/**
 * A tree as indented text, as `vueloce inspect` prints it. It is for people to read, and its form may change.
 * @param {string} source A whole component.
 * @param {CompileOptions & { stage: 'parse' | 'transform' }} options
 * @returns {string}
 */
function inspect(source, options) {
  if (options?.stage !== 'parse' && options?.stage !== 'transform') {
    throw new TypeError("vueloce: `stage` must be 'parse' or 'transform'")
  }
  return call(options.stage === 'parse' ? 'inspect.parse' : 'inspect.transform', source, options).code
}

module.exports = { compile, compileToFunction, initialize, inspect }
