'use strict'
// The same work for each compiler: whole components to a module and CSS. All leave TypeScript in the output, as the
// official compiler does.

/** @typedef {{ filename: string, source: string }} File */
/** @typedef {{ isProd: boolean, ssr?: boolean, sourceMap?: boolean }} Mode */
/** @typedef {(mode: Mode) => (file: File) => boolean} Contender Its function says whether the file compiled. */

const ID = 'c0ffee42'

/** @param {string} name Installed only for the benchmark, so its types are not at hand. */
const requireUntyped = (name) => require(name)

/** @type {Record<string, Mode>} */
const MODES = {
  production: { isProd: true },
  'development, maps': { isProd: false, sourceMap: true },
  server: { isProd: true, ssr: true },
}

/** @type {Contender} */
function official(mode) {
  const sfc = require('vue/compiler-sfc')
  sfc.registerTS(() => require('typescript'))
  return inSteps(sfc, mode)
}

/** @type {Contender} */
const dropIn = (mode) => inSteps(requireUntyped('../lib/compiler-sfc.js'), mode)

/**
 * @param {typeof import('vue/compiler-sfc')} sfc
 * @param {Mode} mode
 * @returns {ReturnType<Contender>}
 */
function inSteps(sfc, { isProd, ssr = false, sourceMap = false }) {
  // The steps of @vitejs/plugin-vue.
  return ({ filename, source }) => {
    const { descriptor, errors } = sfc.parse(source, { filename, sourceMap })
    const { template, script, scriptSetup, styles, slotted, cssVars } = descriptor
    const shared = { id: ID, filename, isProd }
    const inlineTemplate = isProd && scriptSetup !== null
    const scoped = styles.some((style) => style.scoped)
    const templateOptions = { ...shared, ssr, scoped, slotted, ssrCssVars: cssVars }
    const settings = { ...shared, sourceMap, inlineTemplate, templateOptions, genDefaultAs: '_sfc_main' }
    const bindingMetadata = script || scriptSetup ? sfc.compileScript(descriptor, settings).bindings : undefined
    if (template && !inlineTemplate) {
      const compilerOptions = { bindingMetadata, sourceMap, isTS: (scriptSetup ?? script)?.lang === 'ts' }
      sfc.compileTemplate({ ...templateOptions, source: template.content, ast: template.ast, compilerOptions })
    }
    for (const { lang, content, scoped } of styles) if (!lang) sfc.compileStyle({ ...shared, source: content, scoped })
    return errors.length === 0
  }
}

/** @type {Contender} */
function vize(mode) {
  const native = requireUntyped('@vizejs/native')
  const options = { ...mode, templateSourceMap: mode.sourceMap, inlineTemplate: mode.isProd, isTs: true }
  native.beginTypeResolutionBatch()
  return ({ filename, source }) => native.compileSfc(source, { ...options, filename, scopeId: `data-v-${ID}` }).errors.length === 0
}

/** @type {Contender} */
function vueloce(mode) {
  const { compile } = require('../lib/index.js')
  const options = { ...mode, id: ID, keepTypes: true, filename: '' }
  return ({ filename, source }) => compile(source, { ...options, filename }).errors.length === 0
}

/** @type {Record<string, Contender>} */
const CONTENDERS = { official, vize, 'vueloce drop-in': dropIn, vueloce }

module.exports = { CONTENDERS, ID, MODES, requireUntyped }
