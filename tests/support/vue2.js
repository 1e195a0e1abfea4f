// Vue 2.7's compilers and ours, behind the same two names.
const assert = require('node:assert/strict')

// The package's main file insists that `vue` be of its own version.
const official = { template: require('vue-template-compiler/build.js'), sfc: require('vue2/compiler-sfc') }
const vueloce = { template: require('vueloce/vue2/template-compiler'), sfc: require('vueloce/vue2/compiler-sfc') }

const ID = 'c0ffee42'

const ranges = (findings) => findings.map((each) => (typeof each === 'string' ? 'message' : [each.start, each.end]))

/** Vue 2 reads NODE_ENV on every call. */
function inEnvironment(name, run) {
  const before = process.env.NODE_ENV
  process.env.NODE_ENV = name
  try {
    return run()
  } finally {
    if (before === undefined) delete process.env.NODE_ENV
    else process.env.NODE_ENV = before
  }
}

function bodies({ template }, source, { ssr, ...options } = {}) {
  const { render, staticRenderFns, errors, tips } = template[ssr ? 'ssrCompile' : 'compile'](source, { outputSourceRange: true, ...options })
  return { render, staticRenderFns, errors: ranges(errors), tips: ranges(tips) }
}

function renderModule({ sfc }, source, options) {
  const { code, errors, tips } = sfc.compileTemplate({ source, filename: 'Test.vue', prettify: false, ...options })
  return { code, errors: ranges(errors), tips: ranges(tips) }
}

function blocks({ template }, source, options) {
  const { errors, shouldForceReload, cssVars, ...descriptor } = template.parseComponent(source, { outputSourceRange: true, ...options })
  return { ...descriptor, errors: ranges(errors) }
}

function script({ sfc }, source, { filename = 'Test.vue', ...options } = {}) {
  const { content, bindings, imports } = sfc.compileScript(sfc.parse({ source, filename }), { id: ID, ...options })
  return { content, bindings, imports, isScriptSetup: bindings?.__isScriptSetup }
}

function style({ sfc }, source, options) {
  const { code, errors } = sfc.compileStyle({ source, filename: 'test.css', id: `data-v-${ID}`, ...options })
  return { code, errors: errors.length }
}

/** `observe` is one of the functions above. It runs in both of Vue's builds. */
function assertSame(observe, source, options) {
  for (const environment of ['development', 'production']) {
    const [actual, expected] = [vueloce, official].map((compiler) => inEnvironment(environment, () => observe(compiler, source, options)))
    assert.deepEqual(JSON.parse(JSON.stringify(actual)), JSON.parse(JSON.stringify(expected)))
  }
}

module.exports = { ID, assertSame, blocks, bodies, inEnvironment, official, renderModule, script, style, vueloce }
