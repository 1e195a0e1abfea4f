'use strict'
// A drop-in for vue-template-compiler 2.7.
const { generateCodeFrame } = require('../code-frame.js')
const { loadPackage } = require('../packages.js')
const { handOver } = require('../sfc/official.js')
const { isProduction } = require('./findings.js')
const { parseComponent } = require('./parse.js')
const { compileRender } = require('./render.js')

/** @import { Finding } from './findings.js' */
/** @typedef {import('./render.js').CompilerOptions} CompilerOptions */
/** @typedef {{ render: string, staticRenderFns: string[], errors: Finding[], tips: Finding[] }} CompiledResult */
/** @typedef {{ render: Function, staticRenderFns: Function[] }} CompiledFunctions */
/** @typedef {CompilerOptions & { warn?: (message: string) => void }} FunctionOptions */

// By its file, because vueloce/register answers for its name.
const loadOfficial = () => loadPackage('vue-template-compiler/build.js')

/**
 * @param {string} template
 * @param {CompilerOptions | undefined} options
 * @param {boolean} ssr
 * @returns {CompiledResult}
 */
function compileBodies(template, options, ssr) {
  try {
    const { reply, errors, tips } = compileRender('vue2.compile', template, options, options?.bindings, { ssr })
    return { render: reply.code, staticRenderFns: reply.staticRenderFns, errors, tips }
  } catch (error) {
    return handOver(error, undefined, loadOfficial)[ssr ? 'ssrCompile' : 'compile'](template, options)
  }
}

/**
 * Compiles a template to the bodies of its render functions.
 * @param {string} template
 * @param {CompilerOptions} [options]
 */
const compile = (template, options) => compileBodies(template, options, false)

/**
 * The same for the server, where much of the HTML is written as strings.
 * @param {string} template
 * @param {CompilerOptions} [options]
 */
const ssrCompile = (template, options) => compileBodies(template, options, true)

/**
 * @param {Finding} finding
 * @param {string} template
 */
const framed = (finding, template) =>
  typeof finding === 'string' ? finding : `${finding.msg}\n\n${generateCodeFrame(template, finding.start, finding.end)}`

/**
 * @param {CompiledResult} compiled
 * @param {string} template
 * @param {FunctionOptions} [options]
 * @returns {CompiledFunctions}
 */
function toFunctions({ render, staticRenderFns, errors, tips }, template, { warn = console.error } = {}) {
  for (const error of errors) warn(`[vueloce] ${framed(error, template)}`)
  for (const tip of tips) console.warn(`[vueloce] ${framed(tip, template)}`)
  /** @param {string} body */
  function toFunction(body) {
    try {
      return new Function(body)
    } catch (error) {
      if (errors.length === 0 && !isProduction()) warn(`[vueloce] The template renders nothing. ${error} in:\n\n${body}`)
      return () => {}
    }
  }
  return { render: toFunction(render), staticRenderFns: staticRenderFns.map(toFunction) }
}

/**
 * Like `compile`, but it gives functions and prints the problems.
 * @param {string} template
 * @param {FunctionOptions} [options]
 */
const compileToFunctions = (template, options) => toFunctions(compile(template, options), template, options)

/**
 * @param {string} template
 * @param {FunctionOptions} [options]
 */
const ssrCompileToFunctions = (template, options) => toFunctions(ssrCompile(template, options), template, options)

module.exports = { compile, compileToFunctions, generateCodeFrame, parseComponent, ssrCompile, ssrCompileToFunctions }
