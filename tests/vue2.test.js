// Vue 2.7: what tests/differential/vue2.test.js does not generate, and each departure from the official compiler.
const assert = require('node:assert/strict')
const { describe, test } = require('node:test')
const { pathToFileURL } = require('node:url')
const { TraceMap, originalPositionFor } = require('@jridgewell/trace-mapping')
const { compile } = require('vueloce')
const { Project } = require('./support/project.js')
const { ID, assertSame, bodies, inEnvironment, official, renderModule, script, vueloce } = require('./support/vue2.js')

const Vue = require('vue2/dist/vue.runtime.common.prod.js')

/** The vnode that a template renders with `state` as its data. */
function render(source, state, options) {
  const { code, errors } = renderModule(vueloce, source, options)
  assert.deepEqual(errors, [])
  const functions = new Function(`${code}\nreturn { render, staticRenderFns }`)()
  return new Vue({ ...functions, data: () => state })._render()
}

const setup = (code, rest = '') => `<script setup>\n${code}\n</script>${rest}`
const typed = (code, rest = '') => `<script setup lang="ts">\n${code}\n</script>${rest}`

describe('scripts are as the official compiler has them', () => {
  const SCRIPTS = {
    options: `<script>\nexport default { props: ['a'], data() { return { b: 1 } }, methods: { c() { return <p /> } } }\n</script>`,
    'a call as the default export': '<script>export default Vue.extend({ props: { a: String } })</script>',
    'a script that does not parse': '<script>export default { a b }</script>',
    'another language': '<script lang="coffee">\n  a = -> 1\n</script>',
    'lang="js"': '<script lang="js">export default { props: ["a"] }</script>',
    'CSS variables of a normal script': '<script>export default{}</script><style>a { top: v-bind("a.b") /* v-bind(c) */ }</style>',
    'CSS variables of setup': setup('const a = ref(1)', '<style>a { top: v-bind(a); left: v-bind(b) }</style>'),
    macros: setup(`const kept = 1, props = defineProps(['a'])\nconst send = defineEmits(['b'])\ndefineExpose({ kept })`),
    'binding types': setup(`import { ref as r, computed } from 'vue'
const a = r(1), b = computed(), c = reactive({}), d = 1 ? 2 : 3, e = [], { f, ...g } = h
let i\nclass J {}`),
    'imports that the template uses': setup(
      `import { MyCard, vTip, a, b, c, d, 名 } from './x' // Comment\nimport * as all from './all'`,
      '<template><my-card v-tip="x.a" :p="`b${c}`" title="d">{{ 名 }}</my-card></template>',
    ),
    'a companion script': setup('const a = 1', `<script>import * as b from 'b'\nexport const c = 1\nexport default { name: 'A' }</script>`),
    'typed props': typed(`import type { Far } from './far'
type Size = 'small' | 1
enum Tone { A }
interface Props { a: Size; b?: boolean | undefined; c: Far; d?(e: number): void; f?: () => void; g: Tone; h: Date[] }
const props = withDefaults(defineProps<Props>(), { b: true, f() { return 1 } })`),
    'spread defaults': typed(`import { shared } from './x'\nconst props = withDefaults(defineProps<{ a?: string }>(), { ...shared })`),
    'typed emits': typed(`const emit = defineEmits<{ (e: 'a' | 'b'): void; (e: 'c', id: number): void }>()`),
    'a type in the template': typed(`import { A, b } from './x'`, '<template><p v-for="{ c: d } in (b as A)">{{ d as A }}</p></template>'),
  }
  for (const [name, source] of Object.entries(SCRIPTS)) {
    test(name, () => [false, true].forEach((isProd) => assertSame(script, source, { isProd })))
  }

  test('refusals', () => {
    const sources = [
      setup('await a'),
      setup('export const a = 1'),
      setup('ref: a = 1'),
      setup('const a = 1\ndefineProps({ b: a })'),
      setup('defineEmits()\ndefineEmits()'),
      setup('const a ='),
      typed('withDefaults(defineProps<{ a?: 1 }>(), shared)'),
      typed('defineEmits<(() => void) | (() => void)>()'),
    ]
    for (const source of sources) {
      assert.throws(() => script(official, source))
      assert.throws(() => script(vueloce, source), /\[vueloce\][^]*Test\.vue/)
    }
  })

  test('rewriteDefault', () => {
    const modules = [
      'export default{}',
      'const a = 1;export  default\n() => <p />',
      'export default class A extends B {}',
      'export const a = 1\nexport default class A { b = { default: 1 } }',
      '@Component\nexport default class A {}',
      'export default @Component class A {}',
      'const a = 1\nexport { a as default, a }',
      "export { default } from './a'",
      "export { a as default } from './a'",
      'const a = 1',
    ]
    for (const source of modules) assertSame(({ sfc }) => sfc.rewriteDefault(source, '_main'), source)
  })
})

describe('the drop-ins', () => {
  test('parse gives one descriptor for one input, and knows when an edit needs a dropped import', () => {
    const parse = (html) => vueloce.sfc.parse({ source: setup("import { a } from './a'", `<template>${html}</template>`) })
    const before = parse('<p />')
    assert.equal(parse('<p />'), before)
    const { imports } = vueloce.sfc.compileScript(before, { id: ID })
    assert.deepEqual(['<b />', '<b :c="a" />'].map((html) => parse(html).shouldForceReload(imports)), [false, true])
  })

  test('maps lead through removed indentation and hoisting', () => {
    const source = "<style>\n    a {\n      top: 0 }\n</style>\n<script setup>\nconst a = 1\nimport b from 'b'\n</script>"
    const descriptor = vueloce.sfc.parse({ source })
    const origin = ({ map }, line, column) => Object.values(originalPositionFor(new TraceMap(map), { line, column })).slice(1, 3)
    assert.deepEqual(origin(descriptor.styles[0], 3, 2), [3, 6])
    assert.deepEqual(origin(vueloce.sfc.compileScript(descriptor, { id: ID }), 1, 7), [7, 7])
    assert.deepEqual(origin(compile(source, { filename: 'A.vue', vue: 2, sourceMap: true }).styles[0], 3, 2), [3, 6])
  })

  test('compileToFunctions renders, and hands errors to `warn`', () => {
    const functions = vueloce.template.compileToFunctions('<p>{{ a }}</p>')
    assert.equal(new Vue({ ...functions, data: { a: 'b' } })._render().children[0].text, 'b')
    const warnings = []
    vueloce.template.compileToFunctions('<a/><b/>', { warn: (message) => warnings.push(message) })
    assert.match(warnings.join(), /one root element/)
  })

  test('Pug, and a language that is not installed', () => {
    assertSame(renderModule, 'div\n  p {{ a }}', { preprocessLang: 'pug' })
    assertSame(renderModule, 'div', { preprocessLang: 'no-such-language' })
  })

  test('a module goes to the official compiler, with a notice', (t) => {
    const warn = t.mock.method(console, 'warn', () => {})
    const modules = [{ preTransformNode: (element) => void (element.tag = 'b') }]
    assert.equal(vueloce.template.compile('<a/>', { modules }).render, "with(this){return _c('b')}")
    assert.match(warn.mock.calls[0].arguments[0], /option modules/)
  })

  test('an expression that is not valid throws, also in production', () => {
    assert.throws(() => inEnvironment('production', () => renderModule(vueloce, '<p :a="b c" />')), { name: 'SyntaxError', message: /`b c`/ })
  })
})

describe('where the official compiler is wrong', () => {
  test('any function is a handler', async () => {
    const functions = ['async () => { log.push(1) }', 'async e => log.push(1)', 'async function () { log.push(1) }', '(e, a = Math.abs(1)) => log.push(a)']
    for (const handler of functions) {
      for (const modifier of ['', '.self']) {
        const log = []
        await render(`<a @click${modifier}="${handler}" />`, { log }).data.on.click({})
        assert.deepEqual([...log], [1], handler)
      }
    }
  })

  test('an expression may end in a comment', () => {
    const state = { a: 1, list: [2], clicks: 0 }
    const source = `<p :title="a // it's one" v-if="a // b" @click="clicks++ // c\n // d"><b v-for="n in list // e">{{ n // f\n + 1 // g }}</b></p>`
    const { data, children } = render(source, state, { compilerOptions: { whitespace: 'condense' } })
    data.on.click()
    assert.deepEqual([data.attrs.title, state.clicks, children[0].children[0].text], [1, 1, '3'])
  })

  test('a handler keeps the variables of its loops and catch clauses', () => {
    const log = []
    render('<a @click="() => { for (const n of [1]) log.push(n); try { throw 2 } catch (e) { log.push(e) } }" />', { log }).data.on.click()
    assert.deepEqual([...log], [1, 2])
  })

  test('.exact beside every system key, and two handlers for one dynamic event', () => {
    const log = []
    const keys = { ctrlKey: true, shiftKey: true, altKey: true, metaKey: true }
    render('<a @click.ctrl.shift.alt.meta.exact="log.push(1)" />', { log }).data.on.click(keys)
    assert.deepEqual([...log], [1])
    assert.equal(render('<a @[name]="log.push(2)" @[name].stop="log.push(3)" />', { log, name: 'tap' }).data.on.tap.length, 2)
  })

  test('an empty branch on the server', () => {
    assert.match(bodies(vueloce, '<p><template v-if="a" /></p>', { ssr: true }).render, /\(a\)\?\(""\):"<!---->"/)
  })

  test('TypeScript in a template passes the development checks', () => {
    assert.match(renderModule(vueloce, '<p>{{ a as B }}</p>', { isTS: true }).code, /_vm\._s\(_vm\.a as B\)/)
  })

  test('imported props and emits, found as vue-loader names the file', (t) => {
    const project = new Project(t, { 'card.ts': "export interface Card { rank?: number }\nexport type Events = (e: 'flip') => void" })
    const source = typed("import type { Card, Events } from './card'\nconst props = defineProps<Card>()\nconst emit = defineEmits<Events>()")
    const descriptor = vueloce.sfc.parse({ source, filename: 'Card.vue', sourceRoot: project.folder })
    const { content, bindings, deps } = vueloce.sfc.compileScript(descriptor, { id: ID })
    assert.match(content, /rank: \{ type: Number, required: false \}[^]*emits: \["flip"\][^]*__props as Card;/)
    assert.deepEqual([bindings.rank, deps], ['props', [project.path('card.ts')]])
  })

  test('inherited and quoted props, with their defaults', () => {
    const source = typed(`interface Base { on?: boolean }\ninterface Knob extends Base { 'max-turn'?: number; step?: () => number }
withDefaults(defineProps<Knob>(), { on: true, 'max-turn': 2, step(props) { return props.on } })`)
    const { content } = script(vueloce, source)
    assert.match(content, /on: \{ type: Boolean, required: false, default: true \}/)
    assert.match(content, /"max-turn": \{ type: Number, required: false, default: 2 \}/)
    assert.match(content, /default\(props\) \{ return props.on \}/)
    assert.throws(() => script(vueloce, typed('interface A extends Gone {}\ndefineProps<A>()')), /Gone/)
  })

  test('both macros ahead of another declarator, and an import in a dynamic argument', () => {
    const source = setup("import { name } from './a'\nconst props = defineProps([]), emit = defineEmits([]), a = 1", '<template><p :[name]="a" /></template>')
    assert.match(script(vueloce, source).content, /\nconst a = 1\n[^]*__sfc: true,props, emit, a, name \}/)
  })
})

describe('compile() and the command', () => {
  const CARD = `<script setup lang="ts">
defineProps<{ rank: number }>()
const double = (n: number) => n * 2
</script>
<template>
  <p class="card">{{ double(rank as number) }}<b><i>!</i></b></p>
</template>
<style scoped>
  .card >>> b { top: 0 }
</style>`
  const compileTwo = (source, options) => compile(source, { filename: 'A.vue', id: ID, vue: 2, ...options })

  test('a built component runs on Vue 2', async (t) => {
    const project = new Project(t, {
      'Card.vue': CARD,
      'Plain.vue': '<template functional><p>{{ props.a }}<br></p></template>',
      'package.json': '{ "type": "module" }',
      'node_modules/vue/index.js': `exports.defineComponent = require(${JSON.stringify(require.resolve('vue2/dist/vue.runtime.common.prod.js'))}).defineComponent`,
    })
    assert.equal(project.run('build Card.vue Plain.vue -o out --vue 2').status, 0)
    const load = async (name) => (await import(pathToFileURL(project.path(`out/${name}.vue.js`)))).default
    const [Card, Plain] = [await load('Card'), await load('Plain')]
    assert.equal(new Vue({ ...Card, propsData: { rank: 2 } })._render().children[0].text, '4')
    assert.equal(project.read('out/Card.vue.css').trim(), `.card[${Card._scopeId}] b { top: 0\n}`)
    assert.equal(new Vue({ render: (h) => h(Plain, { props: { a: 'b' }, attrs: { a: 'b' } }) })._render().children[0].text, 'b')
    assert.match(project.run('inspect Card.vue --vue 2 --stage parse').stderr, /--stage codegen/)
  })

  test('assets are imported, and JSX shows in `lang`', () => {
    assert.match(compileTwo('<template><img src="./a.svg#b"></template>').code, /import _imports_0 from "\.\/a\.svg"[^]*"src":_imports_0 \+ "#b"/)
    assert.equal(compileTwo('<script>export default { render: () => <p /> }</script>').lang, 'jsx')
  })

  test('problems are located in the file, and in production what Vue would compile is only a warning', () => {
    const source = '<template>\n    <a />\n    <b />\n</template>\n<style scoped>\n    a { top: 0 }\n    :global { top: 0 }\n</style>'
    const places = (problems) => problems.map(({ loc }) => [loc.start.line, loc.start.column])
    assert.deepEqual(places(compileTwo(source).errors), [[3, 5], [7, 5]])
    assert.deepEqual(compileTwo(source, { isProd: true }).warnings.map(({ code }) => code), [1705])
    assert.deepEqual(compileTwo('<template><p :a="b c" /></template>', { isProd: true }).errors.map(({ code }) => code), [1742])
    assert.deepEqual(compileTwo('<template><p /></template><script>').errors.map(({ code }) => code), [1700])
  })
})

describe('large templates', () => {
  const many = (make) => Array.from({ length: 20_000 }, (_, i) => make(i)).join('')
  const SHAPES = {
    siblings: `<div>${many((i) => `<p :a="b${i}"><br></p>`)}</div>`,
    attributes: `<input type="text" ${many((i) => `:a${i}="b${i}" @c${i}="d" `)}>`,
    branches: `<div><p v-if="a"/>${many((i) => `<p v-else-if="b${i}"/>`)}</div>`,
    slots: `<Card>${many((i) => `<template #a${i}>{{ b${i} }}</template>`)}</Card>`,
    filters: `<p>{{ b19999${many(() => ' | f')} }}</p>`,
  }
  for (const [name, source] of Object.entries(SHAPES)) {
    test(name, () => {
      for (const ssr of [false, true]) assert.match(bodies(vueloce, source, { ssr }).render, /b19999/)
      if (name !== 'filters') assert.match(compile(`<template>${source}</template>`, { filename: 'A.vue', vue: 2 }).code, /_vm\.b19999/)
    })
  }

  test('nesting has a limit', () => {
    const nested = (depth) => `<template>${'<Card v-if="a" #default="b"><p v-for="c in d" :key="c">'.repeat(depth / 2)}${'</p></Card>'.repeat(depth / 2)}</template>`
    const codes = (depth) => compile(nested(depth), { filename: 'A.vue', vue: 2, isProd: true }).errors.map(({ code }) => code)
    assert.deepEqual([codes(512), codes(20_000)], [[], [1708]])
  })
})

test('an error in an attribute on its own line has the official range', () => {
  assertSame((compiler) => bodies(compiler, '<Card\n    #\n    v-for="a" />', {}))
})

test('an empty loop is written as the official server compiler writes it', () => {
  for (const first of ['<p v-if="a" />', '<Card v-if="a" />']) {
    const source = `<div>${first}<template v-else-if="b" v-for="c in d"></template><p v-else><Card /></p></div>`
    assertSame((compiler) => bodies(compiler, source, { ssr: true }))
  }
})

test('the hash of an asset below a base is tidied like its path', () => {
  const options = { transformAssetUrls: true, transformAssetUrlsOptions: { base: '/base/' } }
  assertSame((compiler) => renderModule(compiler, '<img src="./a.svg#b//c">', options))
})

test('a file of styles alone is a component, but an empty file is not', () => {
  const { code, styles, errors } = compile('<style>a { top: 0 }</style>', { filename: 'A.vue', vue: 2, isProd: true })
  assert.deepEqual(errors, [])
  assert.match(code, /const _sfc_main = {}[^]*export default _sfc_main/)
  assert.match(styles[0].code, /top: 0/)
  assert.deepEqual(compile('', { filename: 'A.vue', vue: 2 }).errors.map((error) => error.code), [1601])
})
