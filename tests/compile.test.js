// compile() and compileMany().
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { Worker } = require('node:worker_threads')
const { once } = require('node:events')
const { TraceMap, originalPositionFor } = require('@jridgewell/trace-mapping')
const { compile, compileMany } = require('vueloce')
const { Project } = require('./support/project.js')

const CARD = `<script setup lang="ts">
const { name = 'world' } = defineProps<{ name?: string }>()
const greeting: string = 'Größe 😀'
</script>
<template><p>{{ greeting }}, {{ name as string }}</p></template>
<style scoped>p { color: red }</style>
<style lang="scss" module>$a: 1;</style>
<docs lang="md"># Card</docs>`

const options = { filename: 'Card.vue', id: 'c0ffee42' }

test('the module runs, in each mode', async (t) => {
  const project = new Project(t).withPackages()
  const modes = [{}, { isProd: true }, { isProd: true, inlineTemplate: false }, { ssr: true }, { ssr: true, isProd: true }]
  for (const [index, mode] of modes.entries()) {
    project.write({ [`${index}.js`]: compile(CARD, { ...options, ...mode }).code })
    assert.equal(await project.render(`${index}.js`, { name: '<you>' }), '<p data-v-c0ffee42>Größe 😀, &lt;you&gt;</p>')
  }
})

test('plain CSS is compiled, and other blocks come back as they were written', () => {
  const { styles, customBlocks, errors, warnings, lang } = compile(CARD, options)
  assert.deepEqual([errors, warnings, lang], [[], [], 'js'])
  assert.deepEqual(styles, [
    { type: 'style', attrs: { scoped: true }, scoped: true, code: 'p[data-v-c0ffee42] { color: red\n}' },
    { type: 'style', attrs: { lang: 'scss', module: true }, lang: 'scss', module: true, code: '$a: 1;' },
  ])
  assert.deepEqual(customBlocks, [{ type: 'docs', attrs: { lang: 'md' }, lang: 'md', code: '# Card' }])
})

test('keepTypes leaves TypeScript in', () => {
  const { code, lang } = compile(CARD, { ...options, keepTypes: true })
  assert.equal(lang, 'ts')
  assert.match(code, /const greeting: string/)
})

test('the default id depends on the file name alone', () => {
  const idOf = (source, filename) => compile(source, { filename }).code.match(/data-v-([0-9a-f]{8})"/)[1]
  assert.equal(idOf(CARD, 'a/Card.vue'), idOf(`${CARD}\n`, 'a/Card.vue'))
  assert.notEqual(idOf(CARD, 'a/Card.vue'), idOf(CARD, 'b/Card.vue'))
})

test('a custom element carries its CSS', async (t) => {
  const { code } = compile('<template><p /></template><style>p::after { content: "`\\\\" }</style>', { ...options, customElement: true })
  const project = new Project(t, { 'element.js': code }).withPackages()
  assert.deepEqual((await import(project.path('element.js'))).default.styles, ['p::after { content: "`\\\\"\n}'])
})

test('the map leads from the module to the file', () => {
  const { code, map } = compile(CARD, { ...options, sourceMap: true })
  const lines = code.split('\n')
  const line = lines.findIndex((text) => text.includes('const greeting'))
  const place = originalPositionFor(new TraceMap(map), { line: line + 1, column: lines[line].indexOf('greeting') })
  assert.deepEqual(place, { source: 'Card.vue', line: 3, column: 6, name: null })
  assert.equal(compile(CARD, options).map, undefined)
})

test('the errors of all blocks are reported, in UTF-16 units of the whole file', () => {
  const source = '<template>😀<p v-else /></template>\n<script>let = ;</script>\n<style>a {</style>'
  const { code, errors } = compile(source, options)
  assert.equal(code, '')
  assert.deepEqual(errors.map(({ loc }) => loc.start.line).sort(), [1, 2, 3])
  assert.deepEqual(errors.find((error) => error.code === 30).loc.start, { line: 1, column: 13, offset: 12 })
})

test('types are imported, and their files are listed', (t) => {
  const project = new Project(t, { 'props.ts': 'export interface Props { size: number }' })
  const source = `<script setup lang="ts">import type { Props } from './props'; defineProps<Props>()</script>`
  const { code, deps } = compile(source, { filename: project.path('A.vue') })
  assert.match(code, /size: { type: Number, required: true }/)
  assert.deepEqual(deps, [project.path('props.ts')])
})

test("the user's functions are called, may call the compiler, and may throw", () => {
  const withPredicate = (isCustomElement) => ({ ...options, template: { compilerOptions: { isCustomElement } } })
  const source = '<template><x-a /><x-b /></template>'
  const { code } = compile(source, withPredicate((tag) => compile(CARD, options).code !== '' && tag === 'x-a'))
  assert.deepEqual(code.match(/_resolveComponent\(".*"\)/g), ['_resolveComponent("x-b")'])
  assert.throws(() => compile(source, withPredicate(() => assert.fail('from the user'))), /from the user/)
})

test('misuse throws a TypeError that names the cause', async () => {
  assert.throws(() => compile(CARD), { name: 'TypeError', message: /filename/ })
  assert.throws(() => compile(Buffer.from(CARD), options), { name: 'TypeError', message: /must be a string/ })
  assert.throws(() => compile(CARD, { ...options, vue: '2' }), { name: 'TypeError', message: /2 or 3/ })
  await assert.rejects(compileMany([{ filename: 'A.vue' }]), { name: 'TypeError', message: /must be a string/ })
})

test('compileMany gives what compile does, in order, and a bad file does not stop the others', async () => {
  const files = Array.from({ length: 300 }, (_, index) => ({
    filename: `C${index}.vue`,
    source: index % 50 === 7 ? '<template><p></template>' : CARD.replace('world', `world ${index}`),
  }))
  const withFunction = { template: { compilerOptions: { isCustomElement: (tag) => tag === 'p' } } }
  for (const shared of [{ isProd: true, sourceMap: true }, withFunction]) {
    const expected = files.map(({ filename, source }) => compile(source, { ...shared, filename }))
    assert.deepEqual(await compileMany(files, shared), expected)
    assert.equal(expected.filter(({ errors }) => errors.length > 0).length, 6)
  }
  assert.deepEqual(await compileMany([]), [])
  assert.deepEqual(await compileMany(files, null), await compileMany(files))
})

test('in compileMany, each file keeps its own name and its own text, whether or not that is ASCII', async () => {
  const files = ['a', 'é', 'b', '字', 'c'].map((text, index) => ({ filename: `C${index}.vue`, source: `<template>${text.repeat(900)}</template>` }))
  assert.deepEqual(await compileMany(files, { filename: 'Other.vue' }), files.map(({ filename, source }) => compile(source, { filename })))
})

test('every entry loads with import, and in a worker', async () => {
  for (const entry of Object.keys(require('vueloce/package.json').exports).filter((name) => /^\.(\/compiler-\w+)?$/.test(name))) {
    const name = entry.replace('.', 'vueloce')
    const { default: _, ...named } = await import(name)
    for (const key of Object.keys(require(name))) assert.equal(named[key], require(name)[key], `${name}: ${key}`)
  }
  const script = `const { parentPort, workerData: [entry, ...args] } = require('node:worker_threads')
    parentPort.postMessage(require(entry).compile(...args).code)`
  const [code] = await once(new Worker(script, { eval: true, workerData: [require.resolve('vueloce'), CARD, options] }), 'message')
  assert.equal(code, compile(CARD, options).code)
})

test('options may be inherited or frozen, and those of other tools are passed over', () => {
  const source = '<template><x-y>{{ a }}</x-y></template>'
  const compilerOptions = Object.freeze({ isCustomElement: (tag) => tag === 'x-y' })
  const expected = compile(source, { filename: 'A.vue', ssr: true, template: { compilerOptions } })
  assert.match(expected.code, /_push\(`<x-y/)

  const foreign = { toJSON: () => ({}), production: true }
  foreign.owner = foreign
  const defaults = { ...foreign, ssr: true, template: Object.create({ ...foreign, compilerOptions }) }
  const inheriting = Object.freeze(Object.assign(Object.create(defaults), { filename: 'A.vue' }))
  assert.deepEqual(compile(source, inheriting), expected)
})

test('an option of any wrong type gives a TypeError or a result', () => {
  const cycle = {}
  cycle.self = cycle
  const values = [null, 0, -1, 1e99, NaN, 1n, '', 'text', true, [], [null], [[]], {}, { a: [1] }, cycle, () => 1, Symbol()]
  const places = {
    '': 'id isProd ssr sourceMap inlineTemplate keepTypes vue customElement script template',
    script: 'fs globalTypeFiles babelParserPlugins propsDestructure hoistStatic',
    template: 'compilerOptions transformAssetUrls',
    'template.compilerOptions': 'delimiters ns whitespace mode isCustomElement bindingMetadata expressionPlugins scopeId',
  }
  const source = '<script setup>defineProps(["a"])</script><template><img src="./a.png">{{ a }}</template>'
  for (const [group, names] of Object.entries(places)) {
    for (const name of names.split(' ')) {
      for (const value of values) {
        const options = group.split('.').filter(Boolean).reduceRight((inner, key) => ({ [key]: inner }), { [name]: value })
        try {
          assert.equal(typeof compile(source, { ...options, filename: 'A.vue' }).code, 'string')
        } catch (error) {
          assert.ok(error instanceof TypeError, `${name}: ${error}`)
        }
      }
    }
  }
})
