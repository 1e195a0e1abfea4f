// Type stripping, against TypeScript's own output. tests/support/sources.js says how to make the run longer.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const { SourceMap } = require('node:module')
const os = require('node:os')
const path = require('node:path')
const { test } = require('node:test')
const ts = require('typescript')
const { compile } = require('vueloce')
const { official } = require('./support/official.js')
const { FILES, SAMPLES, altered, sampleFiles, seededRandom } = require('./support/sources.js')

const IGNORED = /^(start|end|loc|extra|shorthand|(leading|inner|trailing)Comments)$/

function compiled(source, options) {
  const result = compile(source, { filename: 'Test.vue', ...options })
  assert.deepEqual(result.errors, [], source)
  return result
}

const compiledScript = (source, lang, options) =>
  compiled(`<script lang="${lang}">${source.replaceAll('</script', '<_script')}</script>`, options)

function transpiled(source, lang, compilerOptions) {
  const settings = { target: 'esnext', module: 'esnext', jsx: 'preserve', isolatedModules: true, ...compilerOptions }
  return ts.transpileModule(source, { fileName: `a.${lang}`, compilerOptions: settings }).outputText
}

/** Vue sometimes imports a helper that it does not use. TypeScript drops that, and adds `export {}` to a module. */
const isNoise = (node) =>
  node?.type === 'EmptyStatement' ||
  (node?.type === 'ImportSpecifier' && node.local.name === `_${node.imported.name}`) ||
  (node?.type === 'ImportDeclaration' && node.specifiers.length > 0 && node.specifiers.every(isNoise)) ||
  (node?.type === 'ExportNamedDeclaration' && !node.declaration && node.specifiers.length === 0)

/** The tree of plain JavaScript as text, without its layout, or the suffixes of the parameters of namespaces. */
function treeOf(code, plugins = []) {
  const simplify = (key, value) => {
    if (IGNORED.test(key)) return undefined
    if (key === 'name' && typeof value === 'string') return value.replace(/(\$|_\d+)$/, '')
    return Array.isArray(value) ? value.filter((node) => !isNoise(node)) : value
  }
  return JSON.stringify(official.sfc.babelParse(code, { sourceType: 'module', plugins }).program.body, simplify)
}

function parses(code) {
  try {
    return Boolean(treeOf(code))
  } catch {
    return false
  }
}

function assertStripsAsTypeScript(source, { lang = 'ts', verbatimModuleSyntax = false, name = source } = {}) {
  const plugins = lang === 'tsx' ? ['jsx'] : []
  const actual = compiledScript(source, lang, { script: { verbatimModuleSyntax } }).code
  const expected = compiledScript(`;${transpiled(source, lang, { verbatimModuleSyntax, jsxFactory: 'h' })}`, 'jsx').code
  assert.ok(treeOf(actual, plugins) === treeOf(expected, plugins), `${name}\n--- gives\n${actual}\n--- and not\n${expected}`)
}

/** What the module exports as `result`, by both compilers. */
async function assertRunsAsTypeScript(source) {
  const run = async (code) => (await import(`data:text/javascript,${encodeURIComponent(code)}`)).result
  assert.deepEqual(await run(compiledScript(source, 'ts').code), await run(transpiled(source, 'ts')))
}

const CASES = {
  annotations: [
    'let a: A = 1, b!: B, { c }: C = d; try {} catch (e: unknown) {} for (const f of g as G[]) {}',
    'function a<T>(this: A, b?: B, c: C = 1, ...d: D[]): asserts b {} function* e(this: E) {} function f(g?) {}',
    'a = async <T,>(b: T, /* : */) /* : */ : Promise<T> => b; c = { d<T>(): T {}, get e(): E {} }',
    'function a() { return <T>\n(b: T): \nT => b }',
  ],
  expressions: [
    'a = b as B as const satisfies C; (d as D) = (e /* ) */) as E; f!.g![h!]!(); i!++; j?.k!.l',
    'a<A>(b); c?.<C>(); new D<D>; e<E>`f`; g = h<H>',
    'a = <A>b; c = () => <C>{ d }; (<E>{}).f; <G>function () {}; h = i-<I>-j',
    'a = b + c as B * d; e = f!in g; function h() { return<H>i } function j() { return <J>\nk }',
  ],
  'lines without semicolons': [
    'a = b as B\n(c)\nd = e satisfies E\n[f]',
    'a\ntype B = 1\n;(c)\nd\ninterface E {}\n[f]\ng\ndeclare const h: H\n`i`',
    "a\nimport { B } from 'b'\n;[c]",
    'if (a) type B = 1; else c',
    'class A { get: B\n c() {}\n d = e\n private [f]: F\n g = h\n declare i: I\n *j() {} }',
  ],
  classes: [
    'export abstract class A<T> extends (B)<T> implements C, D<T> { abstract e(): void; [f: string]: F; g?(): G }',
    'class A extends B { private static readonly c?: C; protected override async *["d"]?<T>() {} e!: E; #f: F = 1 }',
    'a = class implements B {}; c = class<T>extends D {}; export default abstract class implements E {}',
    'class A { constructor(b: B); constructor(private b, public readonly c = 1, d?: D) { e() } }',
    'class A extends B { f = 1; constructor(protected c: C) { d(); super()\n e() } }',
  ],
  declarations: [
    'export function a(b: B): void; export function a(b) {} declare function c(): void; export declare class D {}',
    'export default function (a: A): void; export default function (a) {} export default interface B {}',
    "declare module 'a' { const b: B } declare global { var c: C } declare enum D {} namespace E.F { type G = 1 }",
    'type A = 1; interface B {} const c = 1; type c = 1; export { A, B as D, c }; export type { A as E }',
    "export { type A } from 'a'; export { type B, c } from 'b'; export type * from 'd'; export * from 'e'",
  ],
  imports: [
    "import 'a'; import {} from 'b'; import type C from 'c'; import D, { E, type F } from 'd'; let g: D & E & F & C",
    "import a, { B, c, D, E, f, G } from 'a'; import H, * as i from 'h'; import j, * as K from 'j'; a(c, f, i, j)",
    "import { a, b, c, d, e } from 'a'; let f: typeof a = { b: 1, c }; g.d; e: for (;;) break e",
    "import { a, b, c, d, e } from 'a'; function f(a) { a; b; { var b } } { let c; c } try {} catch (d) { d } e",
    "import a, { B, } from 'a'; import c,{D}from'c'; a(c)",
    "import { a, B } from 'a'; import type { C } from 'c'; export { a, C }; class D implements B {}",
    "import * as a from 'a'; import * as B from 'b'; import c = a.c; import d = c.d; import E = B.E; d",
  ],
  'enums and namespaces': [
    "export enum A { B, C = 5, D, 'e-f' = -1, G, H = 'i' } const enum J {} { enum K { L } }",
    'export namespace A.B { export function c() {} export class D {} export enum E {} const f = c() }',
    'namespace A { export const b = 1; export let c: C = b; function d(b) { c = { b, c } } } namespace A { b }',
    'function a() {} namespace a { export import b = c.d; b }',
  ],
}

for (const [topic, sources] of Object.entries(CASES)) {
  test(`${topic} are stripped as by TypeScript`, () => {
    for (const source of sources) {
      assertStripsAsTypeScript(source)
      assertStripsAsTypeScript(source.replaceAll('\n', '\r\n'))
    }
  })
}

test('whatever is accepted with one token altered gives plain JavaScript', () => {
  const random = seededRandom()
  const sources = [...Object.values(CASES).flat(), ...SAMPLES.filter(([lang]) => lang === 'ts').map(([, source]) => source)]
  for (const source of sources.flatMap((each) => Array.from({ length: FILES }, () => altered(each, random)))) {
    const { code, lang, errors } = compile(`<script lang="ts">${source}</script>`, { filename: 'Test.vue' })
    if (errors.length > 0 || lang !== 'js' || parses(code)) continue
    assert.ok(!parses(transpiled(source, 'ts')), `${source}\n--- gives\n${code}`)
  }
})

test('verbatimModuleSyntax keeps every import that is not marked as a type', () => {
  const source = "import a, { B } from 'a'; import { type C } from 'c'; import type D from 'd'; import {} from 'e'"
  assertStripsAsTypeScript(source, { verbatimModuleSyntax: true })
})

test('verbatimModuleSyntax is read from the project that the component is in', (t) => {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'vueloce-'))
  t.after(() => fs.rmSync(root, { recursive: true }))
  const write = (name, settings) => fs.writeFileSync(path.join(root, name), JSON.stringify(settings))
  write('tsconfig.json', { files: [], references: [{ path: './tsconfig.app.json' }] })
  write('tsconfig.app.json', { extends: './base.json', include: ['src'] })
  write('base.json', { compilerOptions: { verbatimModuleSyntax: true } })
  const keepsImport = (name, script) =>
    compiledScript("import unused from 'a'", 'ts', { filename: path.join(root, name), script }).code.includes('unused')
  assert.equal(keepsImport('src/A.vue'), true)
  assert.equal(keepsImport('src/A.vue', { verbatimModuleSyntax: false }), false)
  assert.equal(keepsImport('elsewhere/A.vue'), false)
})

test('enums and namespaces have the same values as with TypeScript', async () => {
  await assertRunsAsTypeScript(`
    const word = 'w'
    enum A { B = 1 << 2, C, D = B | C, A = (D), E = 'e' + 'f', G = E, H = word, I = 'four'.length, /* , */ J = 1.5, K }
    enum A { L = B * 4 // The first part's.
    }
    class N { static own = 1 }
    namespace N { export let [a, b = 2] = [1], { c } = { c: 3 }, none; export const N = 4; export const raise = () => a++ }
    namespace N.Inner { export const d = a + N }
    namespace N { export namespace Inner { export const e = { d } } raise() }
    export const result = { A, N: { ...N, raise: null } }`)
})

test('real files are stripped as by TypeScript', () => {
  let checked = 0
  for (const { file, source } of sampleFiles(/(?<!\.d)\.m?tsx?$/)) {
    const lang = file.endsWith('x') ? 'tsx' : 'ts'
    const { errors, lang: left } = compile(`<script lang="${lang}">${source}</script>`, { filename: 'Test.vue' })
    // TypeScript folds the constants of an enum.
    if (errors.length > 0 || left.startsWith('ts') || /\benum \w+ \{/.test(source)) continue
    assertStripsAsTypeScript(source, { lang, name: file })
    checked++
  }
  assert.ok(checked > 0)
})

test('JSX stays, and keeps the imports that it names', () => {
  const source = "import { h, A, b, c, D } from 'a'; e = <A<D> f={g as D}><b.i /><c /></A>"
  assertStripsAsTypeScript(source, { lang: 'tsx' })
  assert.equal(compiledScript(source, 'tsx').lang, 'jsx')
  assert.equal(compiledScript('let a: A', 'tsx').lang, 'js')
})

test('a script with decorators stays TypeScript', () => {
  const source = "import { B } from 'b'; class A { @inject() b: B }"
  const { code, lang } = compiledScript(source, 'ts')
  assert.equal(lang, 'ts')
  assert.ok(code.startsWith(source))
})

const COMPONENT = `<script lang="ts">
import { ref, Ref } from 'vue'
import { Shared } from './types'
enum Tone { Light, Dark }
export interface Props { size?: number; format?: (value: number) => string; items?: Shared[] }
</script>
<script setup lang="ts" generic="T extends Shared">
import { Ref, defineProps, computed, ComputedRef } from 'vue'
import Child, { ChildProps } from './Child.vue'
import { vFocus, inTemplate, inStyle, OnlyCast, unused } from './helpers'
const props = withDefaults(defineProps<Props>(), {
  size: 1 as number,
  format(value: number): string { return String(value as unknown) },
  items: (): Shared[] => [],
})
const emit = defineEmits<{ pick: [item: T] }>()
const [model] = defineModel<string>({ default: '' as string, set: (value: string) => value! })
defineOptions({ inheritAttrs: false as boolean })
defineSlots<{ default(props: ChildProps): unknown }>()
const count: Ref<number> = ref<number>(await (Promise.resolve(1) as Promise<number>))
const double: ComputedRef = computed(() => count.value! * 2)
let loose = 0
</script>
<template>
  <Child v-model="(count as number)" v-focus :a="inTemplate as OnlyCast" @pick="(item: T) => emit('pick', item!)" @drop="loose++">
    <template #default="{ item }: ChildProps">{{ item!.name }} {{ <any>Tone.Dark }} {{ [double] satisfies unknown[] }}</template>
  </Child>
  <Other v-for="(each, index) in (props.items as T[])" :key="index!" v-bind="each!" @a="model = $event as string; loose = 1" />
  <input v-model="model" :size="1 as number" @click="(emit as any)" /><slot :a="count!" />
</template>
<style>a { color: v-bind('inStyle as string') }</style>`

test('a whole component is plain JavaScript in every mode, with only the imports that it needs', () => {
  for (const options of [{}, { isProd: true }, { ssr: true }, { isProd: true, ssr: true }]) {
    const { code, lang } = compiled(COMPONENT, options)
    const imports = official.sfc
      .babelParse(code, { sourceType: 'module' })
      .program.body.filter((node) => node.type === 'ImportDeclaration')
      .flatMap((node) => node.specifiers.map(({ local }) => local.name))
      .filter((name) => !name.startsWith('_'))
    assert.equal(lang, 'js')
    assert.deepEqual(imports.sort(), ['Child', 'computed', 'inStyle', 'inTemplate', 'ref', 'vFocus'])
  }
})

test('an inlined template keeps every import that it reads', () => {
  const { code } = compiled(
    `<script setup lang="ts">import { Row, fallback, item } from 'a'</script>
     <template><tr is="vue:row" v-for="{ a = fallback } in 3" /><i v-for="item in 3" /></template>`,
    { isProd: true },
  )
  assert.match(code, /import \{ Row, fallback \} from 'a'/)
})

test('real components are stripped as TypeScript strips what keepTypes gives', () => {
  const components = [{ file: 'Test.vue', source: COMPONENT }, ...sampleFiles(/\.vue$/)]
  for (const { file: filename, source } of components) {
    for (const options of [{}, { isProd: true }, { isProd: true, ssr: true }]) {
      const typed = compile(source, { filename, keepTypes: true, ...options })
      const plain = compile(source, { filename, script: { verbatimModuleSyntax: false }, ...options })
      assert.deepEqual(plain.errors, typed.errors)
      if (typed.errors.length > 0 || plain.lang !== 'js') continue
      const actual = treeOf(plain.code)
      if (typed.lang === 'ts') assert.ok(actual === treeOf(transpiled(typed.code, 'ts')), `${filename}\n${plain.code}`)
    }
  }
})

test('keepTypes leaves the script as it was written', () => {
  const { code, lang } = compiled(COMPONENT, { keepTypes: true })
  assert.equal(lang, 'ts')
  assert.match(code, /const double: ComputedRef = computed\(\(\) => count.value! \* 2\)/)
})

test('what follows a stripped type is mapped to its own column', () => {
  const line = "const é: Map<string, number> = make<'😀'>() as any, after = 1"
  const { code, map } = compiled(`<script setup lang="ts">\n${line}\n</script>`, { sourceMap: true })
  const before = code.slice(0, code.indexOf('after = 1')).split('\n')
  const { originalLine, originalColumn } = new SourceMap(map).findEntry(before.length - 1, before.at(-1).length)
  assert.deepEqual([originalLine, originalColumn], [1, line.indexOf('after')])
})
