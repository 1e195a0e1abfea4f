const assert = require('node:assert/strict')
const { test } = require('node:test')
const { compile } = require('vueloce')
const { ID, official, vueloce, assertSame, assertSameComponent, compileInSteps } = require('./support/official.js')

const setup = (code, lang) => `<script setup${lang ? ` lang="${lang}"` : ''}>\n${code}\n</script>`
const script = (code, lang) => `<script${lang ? ` lang="${lang}"` : ''}>\n${code}\n</script>`

const COMPONENTS = {
  bindings: [
    setup(`import Card, { a as b } from './Card.vue'\nimport * as all from 'all'
      import { ref, reactive as state, computed } from 'vue'
      const count = ref(0), form = state({}), text = \`a\${1}\`, { c, d: [e = 1], ...f } = use(), g = (1, () => {})
      let h; var v; function i() {} class J {}
      const limit = -1 + 2 // Hoisted, with this comment.
      const k = computed(() => count.value)`),
    setup("import { ref } from 'vue'\nconst a = ref()") + script("import { ref } from 'vue'\nexport const b = 1"),
    script("const a = 1\nexport default { name: 'Named', props: ['p'], data: () => ({ d: 1 }) }") + setup('const b = 2'),
    script("export { a as default } from './other'") + setup('const c = 1'),
    script("export default { props: { a: null }, inject: ['b'], computed: { c() {} }, setup() { return { d: 1 } } }"),
    setup('enum A { B = 1 }\nenum C { D = e() }\ndeclare const f: F\nexport type G = 1\ninterface H {}', 'ts'),
  ],
  props: [
    setup("const props = defineProps({ a: String, 'b-c': { default: () => [] }, ...rest })"),
    setup("const x = 1, { a = 1, b: c = {}, d = e, ...others } = defineProps(['a', 'b', 'd']), y = 2"),
    setup(`const { a, 'b-c': b } = defineProps(['a', 'b-c'])
      use({ a }, b, (a) => a, () => { { const b = 1 } return b })
      try {} catch (a) { a } for (const b of a) b`),
    setup('interface P { a?: string | 1; b: boolean; c(): void; d?: Date[] }\ndefineProps<P>()', 'ts'),
    setup("withDefaults(defineProps<{ a?: string; b?: () => void; c?: 1 }>(), { a: 'x', async b(n) { n } })", 'ts'),
    setup("import { more } from './more'\nconst p = withDefaults(defineProps<{ a?: boolean }>(), { ...more })", 'ts'),
    setup('const { a = [], b = () => 1, c = 2 } = defineProps<{ a?: 1[]; b?: Function; c?: number }>()', 'ts'),
  ],
  'other macros': [
    setup("const emit = defineEmits(['a'])\ndefineExpose({ emit })\ndefineOptions({ inheritAttrs: false })"),
    setup("defineEmits<{ (e: 'a' | 'b'): void }>()\nconst slots = defineSlots<{ a(): void }>()", 'ts'),
    setup("const a = defineModel(), [b, mods] = defineModel('b', { required: true, set: (v) => v })\ndefineProps(['c'])"),
    setup("defineModel<boolean | string>({ default: false })\ndefineModel<() => void>('on-it', {})", 'ts'),
  ],
  'top-level await': [
    setup('await a\nconst b = 1 + (await c(await d))\nif (b) { e\n await f } else await g'),
    setup('async function a() { await b }\nconst c = async () => await d', 'ts'),
    setup('for (const a of await b) { await a }', 'ts'),
  ],
  'with a template and styles': [
    `${setup("import A from './A.vue'\nimport { vB, c, unused, T } from 'x'\nlet d = 1", 'ts')}
     <template><A v-b :c="c as T" @click="d++" /></template>`,
    `${setup("import { ref } from 'vue'\nconst a = ref()\nconst { b } = defineProps(['b'])")}
     <style>p { color: v-bind(a); top: v-bind('b + 1') }</style>`,
    `${script('export default {}')}<style>p { color: v-bind(a) }</style>`,
  ],
}

for (const [topic, sources] of Object.entries(COMPONENTS)) {
  test(`${topic}: compiled alike in development and production, however the file was saved`, () => {
    for (const source of sources) {
      for (const options of [{}, { isProd: true }, { genDefaultAs: undefined }, { hoistStatic: false }]) {
        assertSameComponent(source, options)
      }
      assertSameComponent(`\uFEFF<!-- 😀 -->\n${source}`.replaceAll('\n', '\r\n'))
    }
  })
}

test('rewriteDefault handles every form of default export', () => {
  const modules = [
    'export  /* a */ default { b: 1 }',
    'export default class A extends B {}',
    'export default function () {}',
    'const a = 1; export { a as default, a }',
    "export { default, b } from './b'",
    'export const noDefault = 1',
  ]
  for (const source of modules) assertSame(({ sfc }) => sfc.rewriteDefault(source, 'main'))
})

test('babelParserPlugins add to the language', () => {
  const cases = [
    ['@Component export default class A { @Prop() b }', ['decorators-legacy']],
    ['export default @Component class A {}', [['decorators', { decoratorsBeforeExport: false }]]],
    ["import a from 'a' assert { type: 'json' }", [['importAttributes', { deprecatedAssertSyntax: true }]]],
    ['export default {} as A', ['typescript']],
  ]
  for (const [source, babelParserPlugins] of cases) {
    assertSameComponent(script(source), { babelParserPlugins })
    assertSame(({ sfc }) => sfc.rewriteDefault(source, 'main', babelParserPlugins))
    assert.throws(() => compileInSteps(vueloce.sfc, script(source)), SyntaxError)
  }
})

/** The code, and the text that it points at, of each diagnostic. */
function diagnose(source, options) {
  const { errors, warnings } = compile(source, { filename: 'Test.vue', script: options })
  const describe = ({ code, loc }) => [code, source.slice(loc.start.offset, loc.end.offset)]
  return { errors: errors.map(describe), warnings: warnings.map(describe) }
}

const ERRORS = [
  [1301, script('a', 'ts') + setup('b'), ''],
  [1302, setup('export const a = 1'), 'export const a = 1'],
  [1303, script("import a from 'a'") + setup("import a from 'b'"), 'a'],
  [1304, setup("import { defineProps as props } from 'vue'"), 'defineProps as props'],
  [1305, setup('defineExpose(); defineExpose({})'), 'defineExpose({})'],
  [1306, setup('defineEmits<{}>([])', 'ts'), 'defineEmits<{}>([])'],
  [1307, setup('let a; defineProps({ b: a })'), 'a'],
  [1308, setup('withDefaults(a, {})'), 'a'],
  [1309, setup('withDefaults(defineProps([]), {})'), 'withDefaults(defineProps([]), {})'],
  [1310, setup('withDefaults(defineProps<{}>())', 'ts'), 'withDefaults(defineProps<{}>())'],
  [1311, setup('const { a } = defineProps([])'), '{ a }', { propsDestructure: 'error' }],
  [1312, setup('const { [a]: b } = defineProps([])'), 'a'],
  [1313, setup('const { a: [b] } = defineProps([])'), '[b]'],
  [1314, setup("const { a = 'b' } = defineProps<{ a?: number }>()", 'ts'), "'b'"],
  [1315, setup('const { a } = defineProps([]); a++'), 'a'],
  [1316, setup('const { a } = defineProps([]); watch(a, b)'), 'a'],
  [1317, setup('const { a } = defineProps([]); defineModel({ default: () => a })'), 'a'],
  [1318, setup("defineModel(); defineModel('modelValue')"), "defineModel('modelValue')"],
  [1319, setup('defineSlots({})'), 'defineSlots({})'],
  [1320, setup('defineOptions<A>()', 'ts'), 'defineOptions<A>()'],
  [1321, setup('const a = defineOptions({})'), 'defineOptions({})'],
  [1322, setup('defineOptions({ emits: [] })'), 'emits: []'],
]

for (const [code, source, marked, options] of ERRORS) {
  test(`error ${code} is located, and the official compiler refuses the same`, () => {
    assert.deepEqual(diagnose(source, options).errors, [[code, marked]])
    for (const { sfc } of [vueloce, official]) assert.throws(() => compileInSteps(sfc, source, options))
  })
}

test('compileScript refuses a component without a script', () => {
  const { descriptor } = vueloce.sfc.parse('<template><p /></template>')
  assert.throws(() => vueloce.sfc.compileScript(descriptor, { id: ID }), /no <script>/)
})

test("a syntax error has Babel's position", () => {
  assertSame(({ sfc }) => {
    try {
      return compileInSteps(sfc, `<template />\n${setup('const é = "😀";\nlet a = ;')}`)
    } catch ({ name, pos, loc }) {
      return { name, pos, loc }
    }
  })
})

const WARNINGS = [
  [1350, setup("import { defineEmits } from 'vue'"), 'defineEmits'],
  [1351, setup('if (a) defineProps([])'), 'defineProps'],
  [1351, setup('function a() { defineExpose({}) }'), 'defineExpose'],
  [1351, setup('const { a } = toRefs(defineProps([]))'), 'defineProps'],
  [1351, script('const emit = defineEmits([])'), 'defineEmits'],
  [1352, setup('const { a } = withDefaults(defineProps<{ a?: 1 }>(), {})', 'ts'), 'withDefaults'],
  [1353, `${setup("import { reactive } from 'vue'\nconst a = reactive({})")}<template><B v-model="a" /></template>`, 'a'],
]

test('warnings are located, and leave the code as the official compiler has it', (t) => {
  t.mock.method(console, 'warn', () => {})
  for (const [code, source, marked] of WARNINGS) {
    assert.deepEqual(diagnose(source), { errors: [], warnings: [[code, marked]] })
    assertSameComponent(source)
  }
})

test("a function of the user's own may have a macro's name", () => {
  for (const own of ["import { defineOptions } from './mine'", 'function defineOptions() {}']) {
    assert.deepEqual(diagnose(setup(`${own}\nif (a) defineOptions()`)).warnings, [])
  }
})

test('half a surrogate pair in a name or a path stays what it is', () => {
  const source = setup(String.raw`import a from '\ud800한'; defineProps({ '\udc00': String, '😀\ud83d\ude00': Number })`)
  assertSame(({ sfc }) => {
    const { content, bindings, imports } = sfc.compileScript(sfc.parse(source).descriptor, { id: ID })
    return { content, bindings, source: imports.a.source }
  })
})

test('long flat expressions compile', () => {
  for (const link of [' + 1', '.b', '()', ' as B']) {
    const source = setup(`const { a } = defineProps(['a'])\nconst b = a${link.repeat(20_000)}\nawait b`, 'ts')
    assert.deepEqual(diagnose(source), { errors: [], warnings: [] })
  }
})
