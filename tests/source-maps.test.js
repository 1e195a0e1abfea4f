// Source maps, as Node's stack traces and a debugger read them.
const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const { test } = require('node:test')
const { TraceMap, eachMapping, originalPositionFor } = require('@jridgewell/trace-mapping')
const { compile } = require('vueloce')
const sfc = require('vueloce/compiler-sfc')
const { Project } = require('./support/project.js')

const filename = 'Card.vue'
const id = 'c0ffee42'

/** Lines count from 1 and columns from 0, in UTF-16 units. */
function positionAt(text, offset) {
  assert.notEqual(offset, -1)
  const lines = text.slice(0, offset).split('\n')
  return { line: lines.length, column: lines.at(-1).length }
}

/** Requires that the first `generated` in the code leads to the first `original` in the source. */
function assertMapped({ code, map }, source, generated, original = generated) {
  const { line, column } = originalPositionFor(new TraceMap(map), positionAt(code, code.indexOf(generated)))
  assert.deepEqual({ line, column }, positionAt(source, source.indexOf(original)), generated)
}

const throwing = (lang, type) => `<template>
  <p>Größe</p>
  <button title="漢字 😀" @click="label = 'é😀'; fail(label${type && ' as string'})">é😀 {{ 'é😀' + shown(label) }}</button>
</template>

<script setup${lang}>
const props = defineProps(['when'])
let label${type} = 'é😀'; if (props.when === 'setup') throw new Error('é😀')
const fail = (text${type}) => { /* 漢字 😀 */ throw new RangeError(text) }
const shown = (text${type}) => (props.when === 'render' ? fail(text) : text)
</script>`

const RUN = `import { createRequire } from 'node:module'
import { createSSRApp } from 'vue'
import { renderToString } from 'vue/server-renderer'
import Card from './Card.js'
const { mount } = createRequire(import.meta.url)(${JSON.stringify(require.resolve('./support/mount.js'))})
const render = (when) => renderToString(createSSRApp(Card, { when }))
const attempts = { setup: () => render('setup'), render: () => render('render'), click: () => mount(Card).click() }
const stacks = {}
for (const when of process.argv.slice(2)) await attempts[when]().catch((error) => (stacks[when] = error.stack))
console.log(JSON.stringify(stacks))`

const FRAMES = { setup: ['new Error'], render: ['new RangeError', 'fail(text)', 'shown(label'], click: ['new RangeError', 'fail(label'] }
const SOURCES = { JavaScript: throwing('', ''), 'TypeScript and CRLF': throwing(' lang="ts"', ': string').replaceAll('\n', '\r\n') }
const MODES = { development: {}, inlined: { isProd: true }, server: { ssr: true }, 'inlined server': { ssr: true, isProd: true } }

for (const [language, source] of Object.entries(SOURCES)) {
  for (const [mode, options] of Object.entries(MODES)) {
    test(`a stack names the line and column of the .vue file: ${mode}, ${language}`, (t) => {
      const { code, map } = compile(source, { filename, sourceMap: true, ...options })
      const files = { 'Card.js': `${code}//# sourceMappingURL=Card.js.map`, 'Card.js.map': JSON.stringify(map), 'run.js': RUN }
      const project = new Project(t, files).withPackages()
      const attempts = options.ssr ? ['setup', 'render'] : Object.keys(FRAMES)
      const { stdout, stderr } = spawnSync(process.execPath, ['--enable-source-maps', project.path('run.js'), ...attempts], { encoding: 'utf8' })
      assert.ok(stdout, stderr)

      for (const when of attempts) {
        const frames = [...JSON.parse(stdout)[when].matchAll(/Card\.vue:(\d+):(\d+)/g)]
        const named = frames.map(([, line, column]) => ({ line: Number(line), column: column - 1 }))
        assert.deepEqual(named.slice(0, FRAMES[when].length), FRAMES[when].map((text) => positionAt(source, source.indexOf(text))), when)
      }
    })
  }
}

const CARD = `<script>export const größe = '😀', plain = 1</script>
<script setup>
import Row from './Row.vue'
const { items } = defineProps(['items']), /* 😀 */ total = items.length
</script>

<template>
  <main title="😀"><h1 v-if="total">{{ heading }}</h1>
    <Row v-for="item in items" :key="item.id" />
    <slot />
  </main>
</template>

<style scoped>
/* 😀 */ .row { color: red }
h1:hover { margin: v-bind(total) }
</style>`

const VNODE_CALLS = [
  ['_createElementBlock("main"', '<main'],
  ['_createElementBlock("h1"', '<h1'],
  ['_createBlock(', '<Row'],
  ['_renderSlot(', '<slot'],
]

for (const isProd of [false, true]) {
  test(`each vnode call leads to its element, ${isProd ? 'inlined' : 'in a render function'}`, () => {
    const result = compile(CARD, { filename, sourceMap: true, isProd })
    for (const [call, markup] of VNODE_CALLS) assertMapped(result, CARD, call, markup)
    assertMapped(result, CARD, '_ctx.heading', 'heading')
    for (const word of ['plain = 1', 'Row from', 'total =', 'length']) assertMapped(result, CARD, word)
    assert.deepEqual([result.map.version, result.map.sources, result.map.sourcesContent], [3, [filename], [CARD]])
  })
}

test('a style leads to its selectors and declarations', () => {
  const [style] = compile(CARD, { filename, sourceMap: true }).styles
  for (const text of ['.row', 'color', 'h1[', 'margin']) assertMapped(style, CARD, text, text === 'h1[' ? 'h1:' : text)
})

test('words are mapped, not characters', () => {
  const source = '<script>first.second(third)</script>'
  const columns = new Set()
  eachMapping(new TraceMap(compile(source, { filename, sourceMap: true }).map), ({ originalColumn }) => columns.add(originalColumn))
  const letters = [...columns].map((column) => source[column]).filter((character) => /\w/.test(character))
  assert.deepEqual(letters, ['f', 's', 't'])
})

test('the maps of blocks lead into the file, also through inMap', () => {
  const { descriptor } = sfc.parse(CARD, { filename })
  const { template, styles: [style] } = descriptor
  assertMapped({ code: template.content, map: template.map }, CARD, 'heading')
  assertMapped({ code: style.content, map: style.map }, CARD, 'color')

  const script = sfc.compileScript(descriptor, { id })
  assertMapped({ code: script.content, map: script.map }, CARD, 'total =')
  assertMapped(sfc.compileStyle({ source: style.content, inMap: style.map, filename, id, scoped: true }), CARD, 'color')
  for (const input of [{ inMap: template.map }, { ast: template.ast }]) {
    for (const ssr of [false, true]) {
      const result = sfc.compileTemplate({ source: template.content, filename, id, ssr, ssrCssVars: [], ...input })
      assertMapped(result, CARD, '_ctx.heading', 'heading')
      assert.deepEqual(result.map.sourcesContent, [CARD])
    }
  }
})

test('no map is made unless it is asked for, and the code is the same', () => {
  const [without, withMap] = [false, true].map((sourceMap) => compile(CARD, { filename, sourceMap }))
  assert.deepEqual([without.map, without.styles[0].map], [undefined, undefined])
  assert.deepEqual([without.code, without.styles[0].code], [withMap.code, withMap.styles[0].code])
})
