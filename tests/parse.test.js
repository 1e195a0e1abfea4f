// The template's tree and the blocks of a file, against the official compiler.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { assertSame, located, vueloce } = require('./support/official.js')

function assertSameTree(source, options = {}) {
  assertSame(({ dom }) => {
    const errors = []
    const { children } = dom.parse(source, { ...options, onError: (error) => errors.push(error) })
    return { children, errors: located(errors) }
  }, JSON.stringify(source))
}

function assertSameBlocks(source, options = {}) {
  const view = (block) => block && { ...block, ast: undefined }
  assertSame(({ sfc }) => {
    const { descriptor, errors } = sfc.parse(source, { sourceMap: false, ...options })
    const { template, script, scriptSetup, styles, customBlocks, cssVars, slotted } = descriptor
    const blocks = [template, script, scriptSetup, ...styles, ...customBlocks].map(view)
    return { blocks, cssVars, slotted, errors: errors.map(({ code }) => code) }
  }, JSON.stringify(source))
}

const PAGE = `<main id=top class=" a   b " title='größe &amp; 😀' hidden>
  <!-- note -->
  <h1 v-if="ready" @click.stop.prevent="go()" :[name].camel="value" .text="t">Hello,   {{ who &lt; 3 }}&nbsp;&copy &#x1F600;</h1>
  <List v-for="({ id }, key, index) of items" #row.wide="{ cell }"><slot name="x" /></List>
  <template v-else><br><input disabled/></template>
  <pre>
  kept   as it is</pre>
  <textarea>
<b>{{ text }}</b></textarea>
  <p v-pre :raw="{{ 1 }}">{{ untouched }}</p>
  <svg><style>a{}</style><foreignObject><div /></foreignObject><![CDATA[ <x> ]]></svg>
  <math><mi><b>x</b></mi></math>
  <button is="vue:fancy"></button
  >
</main>`

test('a template gives the same tree with every option', () => {
  const settings = [{}, { whitespace: 'preserve' }, { comments: false }, { delimiters: ['[[', ']]'] }, { ns: 1 }]
  for (const options of [...settings, { isCustomElement: (tag) => tag === 'List' }]) {
    assertSameTree(PAGE, options)
    assertSameTree(PAGE.replaceAll('\n', '\r\n'), options)
  }
})

test('broken markup gives the same errors and the same tree', () => {
  const sources = ['<a><b></a>', '</a>', '<a b b>', '<a b=>', '<a b="c', '<a =b></a>', '<a b=c"d></a>', '<a / b></a>']
  sources.push('{{ open', '<!-- open', '<![CDATA[x]]>', '<?xml ?>', '<a :[b="c"></a>', '<a v-="b"></a>', '</>', 'a <')
  sources.push('<p><a b="c" /', '<a></a b', '<a></a \n\n >')
  sources.push('<textarea> a </textarea b', '<p> <script> a </script ', '<title></title\n', '<p> <textarea /')
  for (const source of sources) assertSameTree(source)
})

const FILE = `<!-- before -->
<template lang="html"><template v-if="a">😀</template></template>
<script lang="ts">export default {}</script>
<script setup lang="ts" generic="T extends { a: '>' }">const end = '</template>'</script>
<style scoped lang="scss">:slotted(a) { color: v-bind(color); top: v-bind('a.b') /* v-bind(no) */ }</style>
<style module="classes" src="./a.css"></style>
<style>  </style>
<i18n locale="de">{ "a": "<b>" }</i18n>`

test('a file gives the same blocks with every option', () => {
  for (const options of [{}, { pad: 'line' }, { pad: 'space' }, { ignoreEmpty: false }]) {
    for (const source of [FILE, FILE.replaceAll('\n', '\r\n'), `\ufeff${FILE}`]) assertSameBlocks(source, options)
  }
  assertSameBlocks('<template lang="pug">\n  div\n    p <b\n</template>')
})

test('the same files are refused', () => {
  assertSameBlocks('')
  assertSameBlocks('<template>a</template><template>b</template><script>1</script><script>2</script>')
  assertSameBlocks('<template functional>a</template><style vars="{ a }">b {}</style>')
  assertSameBlocks('<script src="./a.js"></script><script setup>1</script>')
  assertSameBlocks('<template><p></template>')
})

test("a descriptor's template tree can be read into", () => {
  const { ast } = vueloce.sfc.parse('<template><p>é</p></template>').descriptor.template
  assert.deepEqual([ast.children[0].tag, ast.children[0].loc.source], ['p', '<p>é</p>'])
})

test('a script whose content was replaced is compiled from it, and its errors count from its start', () => {
  const { descriptor } = vueloce.sfc.parse('<template>a</template>\n<script src="./a.js"></script>')
  descriptor.script.content = 'export default { props: ["a"] }'
  assert.deepEqual(vueloce.sfc.compileScript(descriptor, { id: 'x' }).bindings, { a: 'props' })
  descriptor.script.content = '\nlet a = ;'
  assert.throws(() => vueloce.sfc.compileScript(descriptor, { id: 'x' }), { loc: { line: 2, column: 8, index: 9 } })
})
