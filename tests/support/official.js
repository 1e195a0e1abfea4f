// Compares vueloce with the official compiler. Wording aside, the two must agree on everything a caller can see.
const assert = require('node:assert/strict')

const official = {
  dom: require('@vue/compiler-dom'),
  ssr: require('@vue/compiler-ssr'),
  sfc: require('vue/compiler-sfc'),
}
const vueloce = {
  dom: require('vueloce/compiler-dom'),
  ssr: require('vueloce/compiler-ssr'),
  sfc: require('vueloce/compiler-sfc'),
}
official.sfc.registerTS(() => require('typescript'))

const ID = 'c0ffee42'

const located = (errors) => errors.map(({ code, loc }) => ({ code, start: loc?.start, end: loc?.end }))

/** Runs `observe` with each compiler's `{ dom, ssr, sfc }`, and requires equal results, as JSON sees them. */
function assertSame(observe, message) {
  // The official compiler changes the trees in its cache, so an earlier test could colour this one.
  official.sfc.parseCache.clear()
  const [actual, expected] = [vueloce, official].map((compiler) => JSON.parse(JSON.stringify(observe(compiler))))
  assert.deepEqual(actual, expected, message)
}

/** `target` is 'dom' or 'ssr'. */
function assertSameTemplate(source, options = {}, target = 'dom') {
  assertSame((compiler) => {
    const [errors, warnings] = [[], []]
    const listeners = { onError: (error) => errors.push(error), onWarn: (warning) => warnings.push(warning) }
    const { code, preamble } = compiler[target].compile(source, { ...options, ...listeners })
    return { code, preamble, errors: located(errors), warnings: located(warnings) }
  })
}

function assertSameStyle(source, options = {}) {
  assertSame(({ sfc }) => {
    const { code, errors } = sfc.compileStyle({ source, filename: 'test.css', id: ID, scoped: true, ...options })
    return { code, errors: errors.length }
  })
}

/** Takes a .vue file through `sfc` step by step, as a bundler does. Other options go to `compileScript`. */
function compileInSteps(sfc, source, { filename = 'Test.vue', isProd = false, ssr = false, ...options } = {}) {
  const { descriptor, errors } = sfc.parse(source, { filename, sourceMap: false })
  if (errors.length) return { errors: located(errors) }

  const { template, script, scriptSetup, styles, slotted, cssVars } = descriptor
  const scoped = styles.some((style) => style.scoped)
  const inlineTemplate = options.inlineTemplate ?? (isProd && scriptSetup !== null)
  const shared = { id: ID, filename, isProd }
  const compilerOptions = { expressionPlugins: (scriptSetup ?? script)?.lang?.startsWith('ts') ? ['typescript'] : [] }
  const templateOptions = { ...shared, ssr, scoped, slotted, ssrCssVars: cssVars, compilerOptions }
  const result = {}

  if (script || scriptSetup) {
    const settings = { ...shared, sourceMap: false, genDefaultAs: '_sfc_main', inlineTemplate, templateOptions }
    const { content, bindings, imports } = sfc.compileScript(descriptor, { ...settings, ...options })
    result.script = { content, bindings, imports }
  }
  if (template && !inlineTemplate) {
    compilerOptions.bindingMetadata = result.script?.bindings
    const { code, errors } = sfc.compileTemplate({ ...templateOptions, source: template.content, ast: template.ast })
    result.template = { code, errors: located(errors) }
  }
  result.styles = styles
    .filter((style) => !style.lang)
    .map((style) => sfc.compileStyle({ ...shared, source: style.content, scoped: style.scoped }).code)
  return result
}

function assertSameComponent(source, options) {
  assertSame(({ sfc }) => compileInSteps(sfc, source, options))
}

module.exports = {
  ID,
  official,
  vueloce,
  located,
  compileInSteps,
  assertSame,
  assertSameTemplate,
  assertSameStyle,
  assertSameComponent,
}
