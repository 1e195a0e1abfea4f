// Generated Vue 2 templates and styles, whole and half typed, against the official compiler.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const fc = require('fast-check')
const { blocks, bodies, inEnvironment, official, renderModule, style, vueloce } = require('../support/vue2.js')
const { altered } = require('./alter.js')
const { grammar } = require('./grammar.js')
const { settings } = require('./settings.js')

const { template, sheet } = grammar(require('./vue2-rules.js'))

const optional = (fields) => fc.record(fields, { requiredKeys: [] })
const on = fc.constant(true)
const compilerOptions = optional({
  whitespace: fc.constantFrom('condense', 'preserve'),
  preserveWhitespace: fc.constant(false),
  delimiters: fc.constantFrom(undefined, undefined, ['[[', ']]']),
  comments: on,
  shouldDecodeNewlines: on,
  scopeId: fc.constant('data-v-1'),
})
const moduleOptions = optional({
  compilerOptions,
  isFunctional: on,
  optimizeSSR: on,
  bindings: fc.constant({ a: 'setup-ref', go: 'setup-const', Card: 'setup-const', MyList: 'setup-maybe-ref', count: 'props' }),
  transformAssetUrls: fc.constantFrom(true, { img: ['srcset', 'title'], '*': 'id' }),
  transformAssetUrlsOptions: optional({ base: fc.constantFrom('/base/', 'https://example.com/x'), includeAbsolute: on }),
})

// See docs/differences.md for these three.
const HTML_COMMENT_IN_EXPRESSION = /(\s(v-|[:@#])[^\s=]*="[^"]*|{{[^}]*)(<!--|-->)/
const EMPTY_DYNAMIC_BINDING = /:\[[^\s=>]*(="")?[\s>]/
const TWO_DYNAMIC_LISTENERS = /(@\[|:\[[^\s=]*\.sync)("[^"]*"|[^">])*\1/

function parses(body) {
  try {
    return Boolean(new Function(body))
  } catch {
    return false
  }
}

function outcome(run) {
  try {
    return JSON.parse(JSON.stringify(run()))
  } catch (error) {
    return { error }
  }
}

/** Where the official compiler throws or writes what does not parse, it sets no standard. Ours must still not crash. */
function assertAlike(observe, sources, options) {
  const check = (source, chosen, environment) => {
    const [actual, expected] = [vueloce, official].map((compiler) => outcome(() => inEnvironment(environment, () => observe(compiler, source, chosen))))
    if (actual.error && !(actual.error instanceof SyntaxError)) throw actual.error
    if (observe === renderModule && HTML_COMMENT_IN_EXPRESSION.test(source)) return
    if (observe === renderModule && actual.code) assert.ok(parses(actual.code) || !parses(expected.code ?? ''), actual.code)
    if (TWO_DYNAMIC_LISTENERS.test(source) || (actual.error && EMPTY_DYNAMIC_BINDING.test(source))) return
    if (expected.error || (expected.render && ![expected.render, ...expected.staticRenderFns].every(parses))) return
    assert.deepEqual(actual, expected)
  }
  fc.assert(fc.property(sources, options, fc.constantFrom('development', 'production'), check), settings)
}

const withTarget = fc.tuple(compilerOptions, fc.boolean()).map(([options, ssr]) => ({ ...options, ssr }))
const files = fc.tuple(template, sheet).map(([html, css]) => `<template>\n  ${html}\n</template>\r\n<script lang="coffee">\n\ta\n</script><style scoped>\n  ${css}</style><docs/>`)
const blockOptions = optional({ pad: fc.constantFrom('line', 'space'), deindent: fc.boolean() })

test('render functions', () => assertAlike(bodies, template, withTarget))
test('render functions of half-typed templates', () => assertAlike(bodies, altered(template), withTarget))
test('modules', () => assertAlike(renderModule, template, moduleOptions))
test('modules of half-typed templates', () => assertAlike(renderModule, altered(template), moduleOptions))
test('blocks', () => assertAlike(blocks, fc.oneof(files, altered(files)), blockOptions))
test('styles', () => assertAlike(style, sheet, optional({ scoped: fc.boolean(), trim: fc.boolean(), isProd: on })))
