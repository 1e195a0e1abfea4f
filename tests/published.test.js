// Every component of a few published packages, against the official compiler.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { compile } = require('vueloce')
const { PACKAGES, componentsOf } = require('../scripts/published.js')
const { ID, assertSame, compileInSteps, official } = require('./support/official.js')

const MODES = { development: {}, production: { isProd: true }, server: { isProd: true, ssr: true } }

/** A few components import types from packages that are not installed. Both compilers must then refuse them. */
function outcome(sfc, source, options) {
  try {
    return compileInSteps(sfc, source, options)
  } catch {
    return 'refused'
  }
}

for (const spec of PACKAGES) {
  for (const [name, mode] of Object.entries(MODES)) {
    test(`${spec} compiles alike: ${name}`, () => {
      const components = componentsOf(spec)
      let compiled = 0
      for (const { filename, source } of components) {
        assertSame(({ sfc }) => {
          const result = outcome(sfc, source, { filename, ...mode })
          if (sfc === official.sfc && result.styles) compiled++
          return result
        }, filename)
      }
      assert.ok(compiled > components.length * 0.8, `only ${compiled} of ${components.length} compiled`)
    })
  }

  test(`${spec}: one call gives the official script, render function and CSS`, () => {
    for (const { filename, source } of componentsOf(spec)) {
      official.sfc.parseCache.clear()
      const expected = outcome(official.sfc, source, { filename })
      const { code, styles, errors } = compile(source, { filename, id: ID, keepTypes: true })
      assert.equal(errors.length > 0, !expected.styles, filename)
      if (errors.length > 0) continue
      const render = expected.template?.code.replace('export function render', 'function _sfc_render')
      for (const part of [expected.script?.content ?? '', render ?? '']) assert.ok(code.includes(part), filename)
      assert.deepEqual(styles.filter(({ lang }) => !lang).map((style) => style.code), expected.styles, filename)
    }
  })
}
