// Each option of the template compiler, against the official one.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { compile } = require('vueloce/compiler-dom')
const { assertSameTemplate } = require('../support/official.js')
const { repeatInProduction, testEach } = require('../support/tables.js')

const bindingMetadata = {
  ...{ state: 'data', prop: 'props', alias: 'props-aliased', method: 'options', count: 'setup-ref', maybe: 'setup-maybe-ref' },
  ...{ local: 'setup-let', fixed: 'setup-const', store: 'setup-reactive-const', LIMIT: 'literal-const' },
  ...{ MyCard: 'setup-const', Lazy: 'setup-maybe-ref', Éditeur: 'setup-const', vFocus: 'setup-const', vÉclair: 'setup-ref' },
  __propsAliases: { alias: 'real-name' },
}
const USES_OF_BINDINGS = [
  '{{ [state, prop, alias, method, count, maybe, local, fixed, store, LIMIT, other] }}',
  '{{ { count, local, prop } }}',
  '<p :id="LIMIT" :title="fixed" /><p :id="store" />',
  '<p @click="fixed" @focus="count" @blur="method" />',
  '<p @click="count++; maybe = 1; local += count; --local" />',
  '<p @click="({ count, a: maybe, local } = other); [count] = other" />',
  '<input v-model="count"><input v-model="maybe"><input v-model="local"><input v-model="store.a">',
  '<input v-model="prop"><input v-model="fixed">',
  '<p ref="count" /><p ref="local" /><p ref="other" />',
  '<my-card /><Lazy /><MyCard.Title /><éditeur /><prop />',
  '<p v-focus v-éclair v-other />',
  '<p v-for="count in count">{{ count }}</p>',
  '{{ new maybe() }}',
]
const withBindings = (options) => USES_OF_BINDINGS.map((source) => [source, { mode: 'module', cacheHandlers: true, hoistStatic: true, ...options }])

testEach(
  {
    parsing: [
      ['<p>[[ a ]] {{ b }}</p>', { delimiters: ['[[', ']]'] }],
      ['<p>${ a }</p>', { delimiters: ['${', '}'] }],
      ['<div> <p> a  b </p>\n <p /> </div>', { whitespace: 'preserve' }],
      ['<Card> <template #a /> <template #b /> </Card>', { whitespace: 'preserve' }],
      ['<p>a <!-- b --> c</p>', { comments: false }],
      ['<!-- a --><p v-if="b" /><!-- c --><p v-else />', { comments: true }],
      ['<x-a v-model="b" /><y-a />', { isCustomElement: (tag) => tag.startsWith('x-') }],
      ['<view><p /></view>', { isNativeTag: (tag) => tag === 'view' }],
      ['<p><gap>a</p>', { isVoidTag: (tag) => tag === 'gap' }],
      ['<code> a  b </code><pre> a  b </pre>', { isPreTag: (tag) => tag === 'code' }],
      ['<![CDATA[a]]><circle :r="b" />', { ns: 1 }],
      ['<textarea><b /></textarea>', { parseMode: 'base' }],
    ],
    output: [
      ['<p>{{ a }}</p>', { runtimeGlobalName: 'Runtime' }],
      ['<p>{{ a }}</p>', { mode: 'module', runtimeModuleName: '@vue/runtime-dom' }],
      ['<p>{{ a }}</p>', { mode: 'module', optimizeImports: true }],
      ['<div><p id="a" />{{ b }}</div>', { hoistStatic: true }],
      ['<p @click="a" />', { prefixIdentifiers: true, cacheHandlers: true }],
      [`<div>${'<p id="a" />'.repeat(5)}<slot /></div>`, { mode: 'module', hoistStatic: true, scopeId: 'data-v-a' }],
      ['<slot /><slot name="a">b</slot>', { mode: 'module', scopeId: 'data-v-a', slotted: false }],
      ['<tree-item /><Other />', { filename: '/src/TreeItem.vue?vue' }],
      ['<élément />', { filename: 'élément.vue' }],
      ['<p>{{ a }}</p>', { mode: 'module', inline: true }],
    ],
    TypeScript: [
      ['<p :id="(a as B<C>)!.d" @click="(e: Event) => f<G>(e)" />', { mode: 'module', isTS: true }],
      ['<Card v-slot="{ a }: Props" v-model="(b as C)" @d="e = $event" />', { mode: 'module', isTS: true, inline: true }],
      ['{{ a satisfies B }}', { prefixIdentifiers: true, expressionPlugins: ['typescript'] }],
    ],
    'options that do not go together': [
      ['<p @click="a" />', { cacheHandlers: true }],
      ['<p />', { scopeId: 'data-v-a' }],
    ],
    'bindings, in a render function of its own': withBindings({ bindingMetadata }),
    'bindings, inlined': withBindings({ bindingMetadata, inline: true }),
    'bindings, inlined in TypeScript': withBindings({ bindingMetadata, inline: true, isTS: true }),
    'bindings of a plain script': withBindings({ bindingMetadata: { ...bindingMetadata, __isScriptSetup: false } }),
  },
  assertSameTemplate,
)

test('each call goes by the options as they then are', () => {
  const options = { mode: 'module', prefixIdentifiers: true }
  const code = () => compile('<a-b>{{ c }}</a-b>', options).code
  for (const [edit, expected] of [
    [() => {}, /"vue"/],
    [() => (options.runtimeModuleName = 'one'), /"one"/],
    [() => (options.runtimeModuleName = 'two'), /"two"/],
    [() => delete options.runtimeModuleName, /"vue"/],
    [() => (options.isCustomElement = () => true), /_createElementBlock\("a-b"/],
    [() => (options.isCustomElement = () => false), /_resolveComponent\("a-b"/],
    [() => (options.bindingMetadata = { c: 'props' }), /\$props\.c/],
    [() => (options.bindingMetadata.c = 'data'), /\$data\.c/],
  ]) {
    edit()
    assert.match(code(), expected)
    assert.match(code(), expected)
  }
})

test('an option that is refused is refused again', () => {
  compile('<p />', { inSSR: false })
  assert.throws(() => compile('<p />', { inSSR: true }), /inSSR/)
  assert.throws(() => compile('<p />', { inSSR: true }), /inSSR/)
})

test('options that throw halfway leave no trace in the next call', () => {
  compile('<p />', { runtimeGlobalName: 'One', comments: true })
  const broken = Object.defineProperty({ runtimeGlobalName: 'Two' }, 'comments', { enumerable: true, get: () => assert.fail('unreadable') })
  assert.throws(() => compile('<p />', broken), /unreadable/)
  assert.match(compile('<p />', { runtimeGlobalName: 'Two', comments: true }).code, /= Two/)
})

repeatInProduction(__filename)
