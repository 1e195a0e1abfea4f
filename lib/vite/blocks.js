'use strict'
// The modules that single blocks become: `?vue&type=...`.
const fs = require('node:fs')
const path = require('node:path')
const { loadPackage } = require('../packages.js')
const { componentId } = require('./components.js')
const { templateHotCode } = require('./hot-update.js')
const { compileScriptBlock, compileTemplateBlock, parseBlocks, withoutTypes } = require('./steps.js')

/** @import { Components } from './components.js' */
/** @import { VueQuery } from './requests.js' */
/** @import { Job } from './types.js' */

/**
 * A browser can put any path in a request, so the dev server reads only what `server.fs` allows.
 * @param {Job} job
 */
function readFile({ filename, context, options: { devServer, root } }) {
  const file = path.resolve(filename)
  if (devServer) {
    const { isFileLoadingAllowed, normalizePath } = loadPackage('vite', root)
    if (!isFileLoadingAllowed(devServer.config, normalizePath(file))) {
      // Vite answers this code with its own page about `server.fs`.
      throw Object.assign(new Error(`server.fs does not allow ${file} to be served.`), { code: 'ERR_DENIED_ID', id: file })
    }
  }
  try {
    return fs.readFileSync(file, 'utf8')
  } catch (error) {
    return context.error(`A component's block could not be loaded: ${/** @type {Error} */ (error).message}`)
  }
}

/**
 * A block can be asked for before its component, as by a page that was open while the dev server restarted.
 * @param {Job} job
 * @param {Components} components
 */
function componentOf(job, components) {
  const known = components.inFile(job.filename)
  if (known) return known
  const source = readFile(job)
  return components.update(job.filename, { id: componentId(job.filename, source, job.options), descriptor: parseBlocks(job, source) })
}

/**
 * @param {Job} job
 * @param {VueQuery} query
 * @param {Components} components
 */
function loadBlock(job, { type, index = 0, src }, components) {
  if (src) return readFile(job)
  const { id, descriptor, scripts } = componentOf(job, components)
  let block
  if (type === 'script') {
    // In the dev server, the descriptor may be newer than the compiled script.
    const compiled = job.options.devServer ? undefined : scripts[job.ssr ? 'server' : 'client']
    block = compiled ?? compileScriptBlock(job, id, descriptor)
  } else {
    block = type === 'template' ? descriptor.template : (type === 'style' ? descriptor.styles : descriptor.customBlocks)[index]
  }
  if (!block) return undefined
  const withMap = type === 'style' ? job.options.cssDevSourcemap : job.sourceMap
  return { code: block.content, map: withMap && block.map ? { ...block.map } : undefined }
}

/**
 * By now Vite has run Sass and PostCSS and inlined `@import`, so that all of it is scoped.
 * @param {Job} job
 * @param {VueQuery} query
 * @param {Components} components
 * @param {string} source
 */
async function transformStyle(job, { src, scoped, index = 0 }, components, source) {
  const { filename, context, options } = job
  const owner = src ? components.withId(src) : componentOf(job, components)
  const { code, map, errors } = await options.compiler.compileStyleAsync({
    ...options.style,
    source,
    filename,
    id: `data-v-${owner?.id ?? src}`,
    scoped,
    isProd: options.isProduction,
    postcssOptions: options.cssDevSourcemap ? { map: { inline: false, annotation: false } } : undefined,
  })
  if (errors.length > 0) {
    const { message, reason = message, line, column = 1 } = errors[0]
    const firstLine = src ? 1 : (owner?.descriptor.styles[index]?.loc.start.line ?? 1)
    context.error({ id: filename, message: reason, loc: line && { file: filename, line: firstLine + line - 1, column: column - 1 } })
  }
  // `cssScopeTo` lets Vite drop the style together with a component that nobody uses.
  const meta = scoped && owner ? { vite: { cssScopeTo: [owner.descriptor.filename, 'default'] } } : undefined
  return { code, map: map ? { ...map, sources: [filename] } : { mappings: '' }, meta }
}

/**
 * @param {Job} job
 * @param {VueQuery} query
 * @param {Components} components
 * @param {string} source
 */
async function transformTemplate(job, { src }, components, source) {
  const owner = src ? components.withId(src) : componentOf(job, components)
  if (!owner) return job.context.error(`${job.filename} was asked for before the component whose template it is.`)
  const { id, descriptor, scripts } = owner
  const compiled = compileTemplateBlock(job, id, descriptor, source, scripts[job.ssr ? 'server' : 'client'])
  const { code, map } = await withoutTypes(job, descriptor, compiled)
  return { code: job.hot ? `${code}\n${templateHotCode(id)}` : code, map: map ?? { mappings: '' } }
}

/**
 * Scripts and custom blocks are left to other plugins.
 * @param {Job} job
 * @param {VueQuery} query
 * @param {Components} components
 * @param {string} source
 */
function transformBlock(job, query, components, source) {
  if (query.src) job.context.addWatchFile(job.filename)
  if (query.type === 'style') return transformStyle(job, query, components, source)
  return query.type === 'template' ? transformTemplate(job, query, components, source) : undefined
}

module.exports = { loadBlock, transformBlock }
