// The server's compiler: against the official one, and what its output renders.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { createSSRApp } = require('vue')
const { renderToString } = require('vue/server-renderer')
const { assertSameComponent, assertSameTemplate, official, vueloce } = require('./support/official.js')
const { repeatInProduction, testEach } = require('./support/tables.js')

const FEATURES = {
  attributes: [
    '<div><p id="a" hidden title="&quot;b&quot;" key="c" ref="d" /><br></div>',
    '<div><p :id="a" :tabIndex="b" :htmlFor="c" :ДАННЫЕ="d" :key="e" @click="f" /></div>',
    '<div><input :disabled="a" :checked="true" :hidden="b"><x-a :myProp="c" /><svg :viewBox="d" /></div>',
    '<div><p id="a" v-bind="b" /><p :[a]="b" /><p :a.prop="b" :c.attr="d" :e-f.camel="g" /></div>',
  ],
  'class and style': ['<div><p class="a" :class="b" /><p :class="a" class="b" /></div>', '<div><p style="a: b" :style="c" /><p style="a: b" /></div>'],
  'v-html, v-text and v-show': [
    '<div><p v-html="a" /><p v-text="b" /></div>',
    '<div><p v-show="a" /><p style="b: c" v-show="a" :style="d" /><p v-show="a" v-bind="b" /></div>',
    '<p v-show="a" />',
  ],
  '<textarea>': ['<div><textarea :value="a" /><textarea value="a" /></div>', '<div><textarea v-bind="a">b</textarea></div>', '<textarea>{{ a }}</textarea>'],
  'custom directives': ['<div><p v-tip:a.b="c" /><p v-tip>a</p><p v-tip v-text="a" /></div>', '<p v-tip id="a" />', '<Card v-tip="a" />'],
  'v-if, v-for and fragments': [
    'a {{ b }}<!-- c --><p />',
    '<p v-if="a" /><p v-else-if="b" /><template v-else><p /><p /></template>',
    '<div><template v-if="a">b</template><p v-if="c" v-for="d in e" /></div>',
    '<p v-for="({ a }, b) in c">{{ a + b + d }}</p>',
    '<template v-for="a in b"><p /></template><template v-for="a in b">{{ a }}<p /></template>',
    '<div><p v-once>{{ a }}</p><p v-memo="[a]" v-cloak /><p v-pre>{{ a }}</p></div>',
  ],
  'attributes that fall through': ['<p id="a" />', '<!-- a --><p />', '<Card v-if="a" /><p v-else />', '<p v-if="a" /><p v-if="b" />'],
  'v-model on inputs': [
    '<div><input v-model="a"><input type="radio" value="b" v-model="a"><textarea v-model="a" /></div>',
    '<div><input type="checkbox" v-model="a"><input type="checkbox" :value="b" v-model="a"></div>',
    '<div><input type="checkbox" true-value="b" v-model="a"><input type="checkbox" :true-value="b" v-model="a"></div>',
    '<div><input :type="a" v-model="b" value="c"><input v-bind="a" v-model="b"></div>',
    '<input v-model="a">',
    '<Card v-model:title.trim="a" />',
  ],
  'v-model on <select>': [
    '<select v-model="a"><option value="b" /><option :value="c" /><option>d</option><option selected /></select>',
    '<select v-model="a" multiple><optgroup><option v-for="b in c" :value="b" /></optgroup></select>',
    '<select v-model="a"><template v-if="b"><option value="c" /></template><option v-else value="d" /></select>',
  ],
  'components and slots': [
    '<Card a="b" :c="d" @e="f" /><component :is="a">b</component>',
    '<Card v-slot="{ a }"><p v-if="a" @click="b">{{ a }}</p></Card>',
    '<Card><template #a v-if="b">c</template><template v-for="d in e" #[d]="f">{{ d + f }}</template></Card>',
    '<Card><Card v-slot="a"><Card><input v-model="a.b" v-show="c"></Card></Card></Card>',
    '<slot /><slot name="a" :b="c">d {{ e }}</slot>',
    '<Card><slot :name="a" /></Card>',
  ],
  'built-in components': [
    '<Teleport to="body" disabled><p /></Teleport><Teleport :to="a" :disabled="b">c</Teleport>',
    '<Suspense><Card /><template #fallback>a</template></Suspense>',
    '<Transition><p v-if="a" /></Transition>',
    '<Transition appear><p /></Transition>',
    '<Transition><slot /></Transition>',
    '<TransitionGroup tag="ul" class="a" name="b"><li v-for="a in b" /><!-- c --><li v-if="d" /></TransitionGroup>',
    '<TransitionGroup :tag="a"><slot /></TransitionGroup><TransitionGroup><p /></TransitionGroup>',
    '<KeepAlive><component :is="a" /></KeepAlive>',
  ],
  errors: ['<div><p :a\'b="c" /></div>', '<Teleport />', '<Card><p v-else /><p v-model="a" /></Card>', '<div><input type="file" v-model="a"></div>'],
}

const MODES = [{}, { mode: 'module', scopeId: 'data-v-a', ssrCssVars: '{ "--a": (b) }' }, { mode: 'module', scopeId: 'data-v-a', slotted: false }]

testEach(FEATURES, (source) => {
  for (const options of MODES) assertSameTemplate(source, options, 'ssr')
})

test('helpers come from the modules that are named', () => {
  assertSameTemplate('<Card :a="b">{{ c }}</Card>', { mode: 'module', runtimeModuleName: 'a', ssrRuntimeModuleName: 'b' }, 'ssr')
})

test('a component with <script setup>, inlined and not', () => {
  const source = `<script setup>import Card from './Card.vue'; const color = useColor(), text = defineModel()</script>
    <template><Card><input v-model="text"></Card><slot /></template>
    <style scoped>:slotted(p) { color: v-bind(color) }</style>`
  for (const isProd of [false, true]) assertSameComponent(source, { ssr: true, isProd })
})

const AWKWARD = ['`', '${a}', '\\', '\\`', '\\${a}', '$', '$$`{', '\\u0041\\n', '"', "'", '<b>', '</script>', '&amp;']

const ENTITIES = { '&': '&amp;', '"': '&quot;', "'": '&#39;', '<': '&lt;', '>': '&gt;' }
const escaped = (text) => text.replace(/[&"'<>]/g, (character) => ENTITIES[character])

function render(template) {
  const ssrRender = new Function('require', vueloce.ssr.compile(template).code)(require)
  const Card = (_, { slots }) => slots.default()
  return renderToString(createSSRApp({ ssrRender, components: { Card }, data: () => ({ a: 'ran' }) }))
}

test('text and values come out as they were written', async () => {
  for (const text of AWKWARD.map(escaped)) {
    const element = `<p title="${text}">${text}</p>`
    assert.equal(await render(element), element)
    assert.equal(await render(`<div>${element}<textarea>${text}</textarea></div>`), `<div>${element}<textarea>${text}</textarea></div>`)
    assert.equal(await render(`<Card>${element}</Card>`), `<!--[-->${element}<!--]-->`)
  }
})

test('text is not joined with its neighbours into code', async () => {
  assert.equal(await render('<p>${{ a }}\\{{ a }}$<template v-if="true">{a}</template></p>'), '<p>$ran\\ran$<!--[-->{a}<!--]--></p>')
})

test('the names of attributes come out as they were written', async () => {
  for (const name of ['a`b', 'a${a}', 'a\\', 'a\\`', 'a\\${a}']) {
    const expected = `<div><p ${name}="ran"></p></div>`
    for (const attribute of [`${name}="ran"`, `:${name}="a"`]) assert.equal(await render(`<div><p ${attribute} /></div>`), expected)
  }
})

test('a name that would end its tag is refused', () => {
  for (const name of ['a"b', "a'b", 'a<b']) {
    for (const { ssr } of [vueloce, official]) assert.throws(() => ssr.compile(`<div><p ${name}="c" /></div>`), { code: 17 })
  }
})

repeatInProduction(__filename)
