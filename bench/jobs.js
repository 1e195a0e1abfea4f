'use strict'
// What is timed from Node: the files of each job, and how each compiler does it.
const { PACKAGES, VUE_2_PACKAGES, componentsOf } = require('../scripts/published.js')
const { CONTENDERS, ID, MODES, requireUntyped } = require('./contenders.js')

/** @import { File } from './contenders.js' */
/** @typedef {(files: File[]) => number | Promise<number>} CompileAll Gives the number of files that were refused. */
/** @typedef {{ isProd: boolean, files: () => File[], contenders: Record<string, () => CompileAll> }} Job */

const components = () => PACKAGES.flatMap(componentsOf)

/**
 * @param {(file: File) => unknown} compile Refuses a file by throwing, or by giving something falsy.
 * @returns {CompileAll}
 */
const oneByOne = (compile) => (files) => {
  let refused = 0
  for (const file of files) {
    try {
      if (!compile(file)) refused++
    } catch {
      refused++
    }
  }
  return refused
}

/**
 * @param {import('./contenders.js').Mode} mode
 * @returns {Job}
 */
function wholeComponents(mode) {
  const contenders = Object.entries(CONTENDERS).map(([name, start]) => [name, () => oneByOne(start(mode))])
  return { isProd: mode.isProd, files: components, contenders: Object.fromEntries(contenders) }
}

/** Those that hold no TypeScript. */
function templates() {
  const { parse } = requireUntyped('vue/compiler-sfc')
  return components().flatMap(({ filename, source }) => {
    const { template, script, scriptSetup } = parse(source, { filename, sourceMap: false }).descriptor
    return template && !(script?.lang ?? scriptSetup?.lang) ? [{ filename, source: template.content }] : []
  })
}

/** @param {string} compiler */
const templateBy = (compiler) => () => {
  const { compile } = requireUntyped(compiler)
  const options = { mode: 'module', prefixIdentifiers: true, hoistStatic: true, cacheHandlers: true }
  return oneByOne(({ source }) => compile(source, options).code)
}

/** @param {{ errors: unknown[] }[]} results */
const countRefused = (results) => results.filter(({ errors }) => errors.length > 0).length

/** @returns {CompileAll} */
function batchByVize() {
  const { compileSfcBatchWithResults } = requireUntyped('@vizejs/native')
  const options = { isProd: true, inlineTemplate: true, isTs: true }
  return (files) => countRefused(compileSfcBatchWithResults(files.map(({ filename, source }) => ({ path: filename, source })), options).results)
}

/** @returns {CompileAll} */
function batchByVueloce() {
  const { compileMany } = require('../lib/index.js')
  return async (files) => countRefused(await compileMany(files, { isProd: true, keepTypes: true }))
}

/** @param {string} compiler */
const vue2By = (compiler) => () => {
  const sfc = requireUntyped(compiler)
  // The steps of @vitejs/plugin-vue2.
  return oneByOne(({ filename, source }) => {
    const descriptor = sfc.parse({ source, filename, sourceMap: false })
    const { template, script, styles } = descriptor
    const bindings = script ? sfc.compileScript(descriptor, { id: ID, isProd: true, sourceMap: false }).bindings : undefined
    if (template) sfc.compileTemplate({ source: template.content, filename, bindings, isProduction: true, transformAssetUrls: true })
    for (const { lang, content, scoped } of styles) if (!lang) sfc.compileStyle({ source: content, filename, id: ID, scoped })
    return descriptor.errors.length === 0
  })
}

/** @type {Record<string, Job>} */
const JOBS = {
  ...Object.fromEntries(Object.entries(MODES).map(([name, mode]) => [name, wholeComponents(mode)])),
  'templates alone': {
    isProd: true,
    files: templates,
    contenders: { official: templateBy('@vue/compiler-dom'), vize: templateBy('@vizejs/native'), vueloce: templateBy('../lib/compiler-dom.js') },
  },
  'one batch, on all cores': { isProd: true, files: components, contenders: { vize: batchByVize, vueloce: batchByVueloce } },
  'Vue 2': {
    isProd: true,
    files: () => VUE_2_PACKAGES.flatMap(componentsOf),
    contenders: { official: vue2By('vue2/compiler-sfc'), vueloce: vue2By('../lib/vue2/compiler-sfc.js') },
  },
}

module.exports = { JOBS }
