'use strict'
// How nearly every component is compiled: in one native call, which also takes out the types.
const { callMany } = require('../batch.js')
const { call, sourceMap } = require('../bridge.js')
const { compilerError } = require('../errors.js')
const { UnsupportedOption } = require('../options.js')
const { createDescriptor } = require('../sfc/parse.js')
const { isFromTemplate } = require('../sfc/script-errors.js')
const { toLog } = require('./logs.js')
const { assetUrls, inlinesTemplates, parseOptions, scriptOptions } = require('./settings.js')

/** @import { Body, Job } from './types.js' */
/** @typedef {import('../bridge.js').Reply & import('../sfc/parse.js').NativeDescriptor & Partial<Body> & { lang?: string }} BodyReply */

/** @type {{ sources: string[], options: object[], replies: Promise<BodyReply[]> } | undefined} */
let batch

/**
 * The components that the bundler asks for in one turn of the event loop are compiled together, on all cores.
 * @param {string} source
 * @param {object} options
 */
async function callInBatch(source, options) {
  if (!batch) {
    const [sources, allOptions] = [/** @type {string[]} */ ([]), /** @type {object[]} */ ([])]
    const replies = new Promise(setImmediate).then(() => {
      batch = undefined
      return callMany('compileBody', sources, allOptions)
    })
    batch = { sources, options: allOptions, replies }
  }
  const index = batch.sources.push(source) - 1
  batch.options.push(options)
  return (await batch.replies)[index]
}

/**
 * @param {Job} job
 * @param {string} id
 */
function nativeOptions(job, id) {
  const { filename, ssr, sourceMap, customElement, hot, options } = job
  return {
    filename,
    id,
    ssr,
    sourceMap,
    customElement,
    isProd: options.isProduction,
    inlineTemplate: inlinesTemplates(options),
    withImports: hot,
    script: scriptOptions(options),
    template: { ...options.template, transformAssetUrls: assetUrls(job) },
  }
}

/**
 * Whether a block is in another file, or in a language that is left to Vite or to a preprocessor.
 * @param {BodyReply} reply
 */
function needsOtherTools({ template, script, scriptSetup, lang }) {
  if (template && (template.src || (template.lang ?? 'html') !== 'html')) return true
  return Boolean(lang || script?.src || !['js', 'ts'].includes((scriptSetup ?? script)?.lang ?? 'js'))
}

/**
 * @param {Job} job
 * @param {BodyReply} reply
 * @param {string} source
 */
function report({ context, filename, options }, { errors, warnings = [] }, source) {
  for (const warning of warnings) {
    if (isFromTemplate(warning)) options.template?.compilerOptions?.onWarn?.(compilerError(warning, source))
    // Like Vue, a production build gives no advice on scripts.
    if (isFromTemplate(warning) || !options.isProduction) context.warn(toLog(warning, filename, source))
  }
  if (errors) context.error(toLog(errors[0], filename, source))
}

/**
 * Gives nothing if the component, or an option, needs more than the native compiler.
 * @param {Job} job
 * @param {string} id
 * @param {string} source
 * @returns {Promise<Body | undefined>}
 */
async function compileInOneCall(job, id, source) {
  const options = nativeOptions(job, id)
  /** @type {BodyReply} */
  let reply
  try {
    // The dev server is asked for few files at a time, and waits for each.
    reply = job.options.devServer ? call('compileBody', source, options) : await callInBatch(source, options)
  } catch (error) {
    if (error instanceof UnsupportedOption) return undefined
    throw error
  }
  if (needsOtherTools(reply)) return undefined
  report(job, reply, source)

  const { code, hasRender, deps, imports } = reply
  const descriptor = createDescriptor(reply, source, parseOptions(job))
  return { descriptor, code, map: sourceMap(reply.mappings, job.filename, source), hasRender, deps, imports }
}

module.exports = { compileInOneCall }
