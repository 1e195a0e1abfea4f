'use strict'
// What each fuzzer starts from: published components, the differential tests' grammar, and other tests' samples.
const fc = require('fast-check')
const { parse } = require('vue/compiler-sfc')
const { PACKAGES, componentsOf, unpackPackages } = require('../scripts/published.js')
const { grammar } = require('../tests/differential/grammar.js')
const { DECLARATIONS, TYPES } = require('../tests/support/props-types.js')
const { SAMPLES } = require('../tests/support/sources.js')

const rules = grammar(require('../tests/differential/vue3-rules.js'))
const generated = (rule) => fc.sample(rules[rule], { numRuns: 200, seed: 1 })

/** Short inputs run faster, so each type gets only the declarations that it needs. */
function declarationsFor(text, unused = DECLARATIONS.trim().split('\n')) {
  const words = new Set(text.match(/\w+/g))
  const named = unused.filter((line) => words.has(line.match(/\w+ (\w+)/)?.[1]))
  const rest = unused.filter((line) => !named.includes(line))
  return named.length > 0 ? [...named, ...declarationsFor(named.join(), rest)] : []
}

function seeds() {
  unpackPackages()
  const published = PACKAGES.flatMap(componentsOf).filter(({ source }, index) => source.length < 2000 && index % 3 === 0)
  const blocks = published.map(({ source }) => parse(source, { sourceMap: false }).descriptor)
  const contents = (pick) => blocks.flatMap((descriptor) => pick(descriptor) ?? []).map(({ content }) => content)
  return {
    template: [...generated('children'), ...generated('special'), ...contents(({ template }) => template)],
    css: [...generated('rule'), ...contents(({ styles }) => styles)],
    script: [
      ...generated('setup'),
      ...SAMPLES.map(([, source]) => source),
      ...TYPES.map((type) => `${declarationsFor(type).join('\n')}\ndefineProps<${type}>()`),
      "import type { A } from './types'\ndefineProps<A>()\fexport * from './types'\nexport interface A { a?: 1 }",
      ...contents(({ script, scriptSetup }) => scriptSetup ?? script),
    ],
    component: [...generated('component'), ...published.map(({ source }) => source)],
  }
}

module.exports = { seeds }
