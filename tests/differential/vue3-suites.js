// What is compiled, with which options, and what is looked at in the result.
const fc = require('fast-check')
const { componentsOf } = require('../../scripts/published.js')
const { compileInSteps, located, official, vueloce } = require('../support/official.js')
const { altered } = require('./alter.js')
const { grammar } = require('./grammar.js')

const rules = grammar(require('./vue3-rules.js'))

const templateOptions = fc.record({
  mode: fc.constantFrom('function', 'module'),
  prefixIdentifiers: fc.boolean(),
  hoistStatic: fc.boolean(),
  cacheHandlers: fc.boolean(),
  isTS: fc.boolean(),
  whitespace: fc.constantFrom('condense', 'preserve'),
  scopeId: fc.constantFrom(undefined, 'data-v-1'),
  slotted: fc.boolean(),
  isCustomElement: fc.constantFrom(undefined, (tag) => tag === 'my-element'),
})
// Two options are errors without another. Every case with such an error would say little about the template.
const usableOptions = templateOptions.map((options) => ({
  ...options,
  cacheHandlers: options.cacheHandlers && (options.prefixIdentifiers || options.mode === 'module'),
  scopeId: options.mode === 'module' ? options.scopeId : undefined,
}))

const template = (target) => ({
  compilers: [official[target], vueloce[target]],
  options: usableOptions,
  observe(compiler, source, options) {
    const errors = []
    const { code } = compiler.compile(source, { ...options, onError: (error) => errors.push(error), onWarn() {} })
    return { code, errors: located(errors) }
  },
})

const component = {
  compilers: [official.sfc, vueloce.sfc],
  options: fc.record({ isProd: fc.boolean(), ssr: fc.boolean() }),
  observe(sfc, source, options) {
    // The official compiler changes the trees in its cache.
    official.sfc.parseCache.clear()
    return compileInSteps(sfc, source, options)
  },
}

/** Of packages whose components import no types, so that each stands alone. */
const published = ['primevue@4.5.5', '@nuxt/ui@2.22.3']
  .flatMap(componentsOf)
  .map(({ source }) => source)
  .filter((source) => source.length < 4000)

module.exports = {
  'client templates': { ...template('dom'), sources: rules.children },
  'server templates': { ...template('ssr'), sources: rules.children },
  components: { ...component, sources: rules.component },
  'altered client templates': { ...template('dom'), sources: altered(rules.children) },
  'altered server templates': { ...template('ssr'), sources: altered(rules.children) },
  'altered components': { ...component, sources: altered(rules.component) },
  'altered published components': { ...component, sources: altered(fc.noBias(fc.constantFrom(...published))) },
}
