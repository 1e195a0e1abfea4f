// The templates and styles of docs/differences.md: the official compiler fails on each, and vueloce's output works.
const assert = require('node:assert/strict')
const { describe, test } = require('node:test')
const { pathToFileURL } = require('node:url')
const Vue = require('vue')
const { compile } = require('vueloce')
const { mount } = require('./support/mount.js')
const { ID, compileInSteps, official, vueloce } = require('./support/official.js')
const { Project } = require('./support/project.js')

const component = (template) => `<script setup>
import { ref } from 'vue'
const count = ref(1), word = ref('a'), list = ref([1, 2])
const bump = () => count.value++
const Box = (_, { slots }) => slots.default({ item: 7 })
</script>
<template>${template}</template>`

/** Writes the component as a module for development, and one for production. */
function build(t, template, options) {
  const project = new Project(t).withPackages()
  const names = [false, true].map((isProd) => {
    const { code, errors } = compile(component(template), { filename: 'Test.vue', isProd, ...options })
    assert.deepEqual(errors, [])
    project.write({ [`${isProd}.js`]: code })
    return `${isProd}.js`
  })
  return { project, names }
}

async function mountEach(t, template) {
  const { project, names } = build(t, template)
  return Promise.all(names.map(async (name) => mount((await import(pathToFileURL(project.path(name)))).default)))
}

async function renderEach(t, template) {
  const { project, names } = build(t, template, { ssr: true })
  const pages = await Promise.all(names.map((name) => project.render(name)))
  return pages.map((html) => html.replace(/<.*?>/g, ''))
}

const errorCodesOf = (source, options) => compile(source, { filename: 'Test.vue', ...options }).errors.map(({ code }) => code)

/** Once this fails, Vue has been mended, and vueloce should give what Vue gives. */
function assertOfficialFails(template) {
  official.sfc.parseCache.clear()
  assert.throws(() => {
    const { errors, template: compiled } = compileInSteps(official.sfc, component(template))
    assert.deepEqual(errors ?? compiled.errors, [])
    official.sfc.babelParse(compiled.code, { sourceType: 'module' })
  })
}

describe('a closing // comment', () => {
  const TEXTS = {
    '{{\n count * 2 // doubled\n}}': '2',
    '{{ count // a }} b': '1 b',
    "{{ 'http://a' // b }}": 'http://a',
    '<p :title="word // a">b</p>': 'b',
    '<p :class="{ word } // a" :style="[] // b" v-bind="{} // c">d</p>': 'd',
    '<p v-text="word // a" />': 'a',
    '<p v-if="!count // a">b</p><p v-else-if="word // c">d</p>': 'd',
    '<p v-for="item in list // a" :key="item // b">{{ item }}</p>': '12',
    '<template v-for="item in list" :key="item // a">{{ item }}</template>': '12',
    '<p v-memo="[count] // a">b</p>': 'b',
    '<Box v-slot="{ item } // a">{{ item }}</Box>': '7',
    '<component :is="Box // a">b</component>': 'b',
  }
  for (const [template, text] of Object.entries(TEXTS)) {
    test(template, async (t) => {
      assertOfficialFails(template)
      for (const page of await mountEach(t, template)) assert.equal(page.text(), text)
      assert.deepEqual(await renderEach(t, template), [text, text])
    })
  }

  test('in v-model', async (t) => {
    const template = `<component is="button" v-model="word // a" />{{ word }}`
    assertOfficialFails(template)
    for (const page of await mountEach(t, template)) {
      page.find('button').props['onUpdate:modelValue']('b')
      await Vue.nextTick()
      assert.equal(page.text(), 'b')
    }
  })

  test('without prefixIdentifiers', () => {
    const { code } = vueloce.dom.compile('<p @click="a = 1; // b">{{ a * 2 // c }}</p>')
    const state = { a: 4 }
    const vnode = new Function('Vue', code)(Vue)(state)
    assert.equal(vnode.children, '8')
    vnode.props.onClick()
    assert.equal(state.a, 1)
  })
})

describe('handlers', () => {
  const TEXTS_AFTER_CLICK = {
    'count = 5; // a': '5a',
    'count = 5 // a': '5a',
    'bump // a': '2a',
    '() => bump() // a': '2a',
    "\n  count = 5\n  word = 'b'\n": '5b',
    'bump()\r\nbump() // a': '3a',
    'count\n++\ncount': '2a',
    'word = $event.key\nif (word) bump()': '2k',
    'if (word) bump()': '2a',
    'function (event) { word = event.key; count++ }': '2k',
    'async function () { await bump(); bump() }': '3a',
    'function (event) { word = event.key; } // a': '1k',
    'function () { bump() };': '2a',
    '() => bump();': '2a',
    'function () { bump(); bump() }.bind(null)()': '3a',
    '() => 1\nbump()': '2a',
    '() => 1; bump()': '2a',
  }
  for (const [handler, text] of Object.entries(TEXTS_AFTER_CLICK)) {
    test(JSON.stringify(handler), async (t) => {
      const template = `<button @click="${handler}" /><button @click.self="${handler}" />{{ count }}{{ word }}`
      assertOfficialFails(template)
      for (const page of await mountEach(t, template)) {
        await page.click({ key: 'k' })
        assert.equal(page.text(), text)
      }
    })
  }
})

describe('v-once', () => {
  test('alone in <template v-if> renders once, and follows the condition', async (t) => {
    const template = `<button @click="bump" />
      <template v-if="count !== 3"><time v-once>{{ count }}</time></template><time v-else>none</time>`
    assertOfficialFails(template)
    for (const page of await mountEach(t, template)) {
      const texts = [page.text()]
      for (let click = 0; click < 3; click++) texts.push(await page.click().then(page.text))
      assert.deepEqual(texts, ['1', '1', 'none', '4']) // Vue forgets what it has unmounted.
    }
  })

  test('alone in a keyed <template v-for> renders once', async (t) => {
    const template = '<button @click="bump" /><template v-for="item in [1]" :key="item"><p v-once>{{ count }}</p></template>'
    assertOfficialFails(template)
    for (const page of await mountEach(t, template)) assert.equal(await page.click().then(page.text), '1')
  })

  test('alone in <template v-for> keeps its import', async (t) => {
    const template = '<template v-for="item in list"><p v-once>a</p></template>'
    const { code } = compileInSteps(official.sfc, component(template)).template
    assert.match(code, /_createElementVNode\(/)
    assert.doesNotMatch(code, /as _createElementVNode/)
    for (const page of await mountEach(t, template)) assert.equal(page.text(), 'aa')
  })
})

test('a comma expression stays one value', async (t) => {
  const template = '<p :title="count, word" />'
  assertOfficialFails(template)
  for (const page of await mountEach(t, template)) assert.deepEqual(page.find('p').props, { title: 'a' })
})

test('a handler with a cast stays valid TypeScript', () => {
  const source = '<p @click="bump as Handler" />'
  const parse = ({ dom }) => {
    const { code } = dom.compile(source, { mode: 'module', cacheHandlers: true, isTS: true, expressionPlugins: ['typescript'] })
    return official.sfc.babelParse(code, { sourceType: 'module', plugins: ['typescript'] })
  }
  assert.throws(() => parse(official), SyntaxError)
  assert.doesNotThrow(() => parse(vueloce))
})

test('an entity without a semicolon stays as it is before a letter', () => {
  const hrefIn = ({ dom }) => dom.parse('<a href="?a&divideon=1" />').children[0].props[0].value.content
  assert.deepEqual([hrefIn(official), hrefIn(vueloce)], ['?a÷on=1', '?a&divideon=1'])
})

test('v-on without an event takes no statements', () => {
  for (const value of ['count\nword', 'count; word']) assert.deepEqual(errorCodesOf(component(`<p v-on="${value}" />`)), [46])
})

test('v-model on an optional chain is an error', () => {
  const template = '<input v-model="list?.a">'
  assertOfficialFails(template)
  assert.deepEqual(errorCodesOf(component(template)), [42])
})

test('mistakes that the official compiler passes over are errors', () => {
  assert.deepEqual(errorCodesOf(component('<input v-model>'), { ssr: true }), [41])
  assert.deepEqual(errorCodesOf(component('<p v-on="count; word" />'), { ssr: true }), [46])
  assert.deepEqual(errorCodesOf(component('<p v-if="count" v-if.other="word" />')), [30])
  assert.deepEqual(errorCodesOf('<script>export default {}</script><style>a { top: v-bind(1 +) }</style>'), [46])
})

test('a directive with "else" in its name does not continue a chain', () => {
  const attrsIn = ({ ssr }) => ssr.compile('<p v-if="a" /><p v-elsewhere />').code.split('_attrs').length
  assert.equal(attrsIn(official) - attrsIn(vueloce), 1)
})

test('an empty :key is an error', () => {
  for (const key of ['', ' ']) {
    const template = `<template v-for="item in list" :key="${key}"><p /><p /></template>`
    assertOfficialFails(template)
    const source = component(template)
    const { errors } = compile(source, { filename: 'Test.vue' })
    const marked = errors.map(({ code, loc }) => [code, source.slice(loc.start.offset, loc.end.offset)])
    assert.deepEqual(marked, [[34, `:key="${key}"`]])
  }
})

test("a quote in an asset's path stays in the path", () => {
  const template = `<img src="./it's.png">`
  assertOfficialFails(template)
  const { program } = official.sfc.babelParse(compile(component(template), { filename: 'Test.vue' }).code, { sourceType: 'module' })
  assert.ok(program.body.some(({ source }) => source?.value === "./it's.png"))
})

test('a constant that cannot be worked out is left to run time', async (t) => {
  const template = `<div :id="word">${'<i>a</i>'.repeat(20)}<b>{{ /b/ }}</b></div>`
  for (const page of await mountEach(t, template)) assert.equal(page.text(), `${'a'.repeat(20)}/b/`)
})

test('more than 16 nested assignments to let bindings are an error', () => {
  const errorsOf = (count) =>
    errorCodesOf(`<script setup>let a</script><template><p @click="${'a = '.repeat(count)}1" /></template>`, { isProd: true })
  assert.deepEqual([errorsOf(16), errorsOf(17), errorsOf(400)], [[], [1000], [1000]])
})

test('a selector beside :deep() keeps its scope when rules are nested', () => {
  const selectorsOf = ({ sfc }, list) => {
    const { code } = sfc.compileStyle({ source: `${list} { top: 0; > img { top: 0 } }`, filename: 'a.css', id: ID, scoped: true })
    return code.slice(0, code.indexOf('{')).split(',')
  }
  const isScoped = (selector) => selector.includes(`[data-v-${ID}]`)
  for (const list of ['.a, .b :deep(.c)', '.a, .b, :deep(.c), .d', 'a:hover, .b ::v-deep(.c)']) {
    assert.ok(!selectorsOf(official, list).every(isScoped), list)
    assert.ok(selectorsOf(vueloce, list).every(isScoped), list)
  }
})
