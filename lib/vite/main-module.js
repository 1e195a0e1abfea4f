'use strict'
// The module of a whole component: its body, the imports of its other blocks, and its default export.
const path = require('node:path')
const ownCompiler = require('../compiler-sfc.js')
const { componentId, relativePath } = require('./components.js')
const { hotCode } = require('./hot-update.js')
const { compileInOneCall } = require('./one-call.js')
const { customBlockRequest, styleRequest } = require('./requests.js')
const { hasScopedStyle, scriptLang } = require('./settings.js')
const { compileInSteps } = require('./steps.js')

/** @import { SFCDescriptor } from '../sfc/parse.js' */
/** @import { Component, Components } from './components.js' */
/** @import { Body, Job } from './types.js' */

// VitePress knows the helper by this id.
const EXPORT_HELPER_ID = '\0plugin-vue:export-helper'
const EXPORT_HELPER = `export default (sfc, members) => {
  const options = sfc.__vccOpts || sfc
  for (const [name, value] of members) options[name] = value
  return options
}
`

const quote = JSON.stringify

/** The code after the body. It has no mappings, so the body's map serves for the whole module. */
class Ending {
  #code = ''
  /** @type {string[]} */
  #members = []

  /** @param {string} code */
  add(code) {
    this.#code += `\n${code}`
  }

  /** @type {(name: string, value: string) => void} */
  attach(name, value) {
    this.#members.push(`['${name}',${value}]`)
  }

  finish() {
    if (this.#members.length === 0) return `${this.#code}\nexport default _sfc_main`
    // One pure call lets the bundler drop a component that nobody uses.
    this.add(`import _export_sfc from '${EXPORT_HELPER_ID}'`)
    return `${this.#code}\nexport default /*#__PURE__*/_export_sfc(_sfc_main, [${this.#members}])`
  }
}

/**
 * @param {Ending} ending
 * @param {Job} job
 * @param {string} id
 * @param {SFCDescriptor} descriptor
 */
function addStyles(ending, { filename, customElement, context }, id, { styles }) {
  const modules = []
  for (const [index, style] of styles.entries()) {
    if (style.module && customElement) context.error({ id: filename, message: 'A custom element cannot have <style module>.' })
    const request = styleRequest(filename, style, index, id, customElement)
    ending.add(style.module || customElement ? `import _style_${index} from ${request}` : `import ${request}`)
    if (style.module) modules.push(`${quote(style.module === true ? '$style' : style.module)}:_style_${index}`)
  }
  if (customElement && styles.length > 0) ending.attach('styles', `[${styles.map((_, index) => `_style_${index}`)}]`)
  if (modules.length > 0) ending.attach('__cssModules', `{${modules}}`)
}

/**
 * @param {Ending} ending
 * @param {Job} job
 * @param {SFCDescriptor} descriptor
 */
function addCustomBlocks(ending, { filename }, { customBlocks }) {
  for (const [index, block] of customBlocks.entries()) {
    ending.add(`import block${index} from ${customBlockRequest(filename, block, index)}`)
    ending.add(`if (typeof block${index} === 'function') block${index}(_sfc_main)`)
  }
}

/**
 * A server learns from `ssrContext.modules` which components a page used, and so which files to preload.
 * @param {Job} job
 */
const ssrCode = ({ filename, options }) => `import { useSSRContext as __vite_useSSRContext } from 'vue'
const _sfc_setup = _sfc_main.setup
_sfc_main.setup = (props, ctx) => {
  const ssrContext = __vite_useSSRContext()
  ;(ssrContext.modules ??= new Set()).add(${quote(relativePath(options.root, filename))})
  return _sfc_setup?.(props, ctx)
}`

/**
 * @param {Job} job
 * @param {Component} component
 * @param {Body} body
 */
function endingOf(job, component, body) {
  const { filename, ssr, options } = job
  const { descriptor } = body
  const ending = new Ending()
  const render = ssr ? 'ssrRender' : 'render'
  if (body.hasRender) ending.attach(render, `_sfc_${render}`)
  addStyles(ending, job, component.id, descriptor)
  addCustomBlocks(ending, job, descriptor)
  if (hasScopedStyle(descriptor)) ending.attach('__scopeId', quote(`data-v-${component.id}`))
  if (options.devToolsEnabled) ending.attach('__file', quote(options.isProduction ? path.basename(filename) : filename))
  if (job.hot) ending.add(hotCode(job, component, body))
  if (ssr) ending.add(ssrCode(job))
  return ending.finish()
}

/**
 * @param {Job} job
 * @param {string[]} files
 */
function watchTypes({ context, options: { devServer, root, viteConfig } }, files) {
  // The dev server watches all of the root already. Its `addWatchFile` would make each file an import of the module.
  if (devServer) devServer.watcher.add(files.filter((file) => !file.startsWith(`${root}/`) && !file.includes('/node_modules/')))
  else if (viteConfig?.build.watch) for (const file of files) context.addWatchFile(file)
}

/**
 * @param {Job} job
 * @param {Components} components
 * @param {string} source
 */
async function compileMain(job, components, source) {
  const { filename, options } = job
  const id = componentId(filename, source, options)
  const isOurs = options.compiler.compileScript === ownCompiler.compileScript
  const body = (isOurs && (await compileInOneCall(job, id, source))) || (await compileInSteps(job, id, source))
  const component = components.update(filename, { id, descriptor: body.descriptor, deps: body.deps ?? [] })
  const code = body.code + endingOf(job, component, body)
  component.scripts[job.ssr ? 'server' : 'client'] = body.script
  if (job.hot) component.served = { descriptor: body.descriptor, imports: body.imports }
  if (body.deps) watchTypes(job, body.deps)
  // By `lang`, Vite lets a TypeScript component import `./a.ts` as `./a.js`.
  return { code, map: body.map ?? { mappings: '' }, meta: { vite: { lang: scriptLang(body.descriptor) ?? 'js' } } }
}

/** @type {typeof compileMain} */
async function transformMain(job, components, source) {
  try {
    return await compileMain(job, components, source)
  } catch (error) {
    components.failed.add(job.filename)
    throw error
  }
}

module.exports = { EXPORT_HELPER, EXPORT_HELPER_ID, transformMain }
