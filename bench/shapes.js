'use strict'
// Components that grow in one direction. Each is a function of how far.

/** @typedef {(count: number) => string} Shape */

/**
 * `pattern` again and again, with its number in place of each `%`.
 * @param {number} count
 * @param {string} pattern
 */
const times = (count, pattern) => Array.from({ length: count }, (_, index) => pattern.replaceAll('%', String(index))).join('')

/**
 * @param {number} depth
 * @param {string} open
 * @param {string} inner
 * @param {string} close
 */
const nest = (depth, open, inner, close) => times(depth, open) + inner + close.repeat(depth)

/** @param {string} text */
const template = (text) => `<template><main>${text}</main></template>`
/** @param {string} text */
const setup = (text) => `<script setup lang="ts">\n${text}\n</script>`
/** @param {string} text */
const style = (text) => `<script>export default {}</script><style scoped>${text}</style>`

/** @type {Record<string, Shape>} */
const LONG = {
  siblings: (n) => template(times(n, '<p :id="a%">{{ b }}</p>\n')),
  'static siblings': (n) => template(`<div :id="a">${times(n, '<p id="a%">b</p>\n')}</div>`),
  components: (n) => template(times(n, '<Item% v-tip%="a" @click="b" />\n')),
  assets: (n) => template(times(n, '<img src="./a%.png" :id="a">\n')),
  'v-if chains': (n) => template(times(n, '<p v-if="a%" /><i v-else />\n')),
  'v-else-if branches': (n) => `<template><p v-if="a" />${times(n, '<p v-else-if="a%" key="k%" />\n')}</template>`,
  'v-for lists': (n) => template(times(n, '<p v-for="a% in b" :key="a%" v-memo="[a%]" />\n')),
  slots: (n) => template(`<Item v-for="a in b">${times(n, '<template #a%="c">{{ c }}</template>\n')}</Item>`),
  'conditional slots': (n) => template(`<Item>${times(n, '<template v-if="a" #a%>b</template><template v-else #b%/>\n')}</Item>`),
  interpolations: (n) => template(`<p>${times(n, '{{ a% }} b <!-- c -->\n')}</p>`),
  attributes: (n) => template(`<p ${times(n, 'a%="b" :c%="d" @e%="f"\n')}/>`),
  directives: (n) => template(`<p ${times(n, 'v-a%="b" :[c%]="d"\n')}/>`),
  'models on a component': (n) => template(`<Item ${times(n, 'v-model:a%.trim="b"\n')}/>`),
  'classes and styles': (n) => template(`<p style="${times(n, 'a%: 0;')}" :class="{ ${times(n, 'a%: b,')} }" />`),
  'terms in a template': (n) => template(`{{ ${times(n, 'a% + ')}1 }}`),
  'constant terms': (n) => template(`<div :id="a">${times(20, '<i>a</i>')}<p>{{ ${times(n, "'%' + ")}1 }}</p></div>`),
  'statements in a handler': (n) => template(`<Item @click="${times(n, 'a% = b; a%();')}" />`),
  'one non-ASCII line': (n) => template(times(n, '<p title="日本語">{{ größe% }} 😀</p>')),
  imports: (n) => setup(times(n, "import { a% } from './a%'\n")) + template(times(n, '{{ a% }}')),
  declarations: (n) => setup(times(n, 'const a%: Ref = ref(b)\n')) + template('{{ a0 }}'),
  awaits: (n) => setup(times(n, 'await a%\n')),
  props: (n) => setup(`defineProps<{\n${times(n, 'a%?: string\n')}}>()`),
  'props with defaults': (n) => setup(`withDefaults(defineProps<{${times(n, 'a%?: number\n')}}>(), {${times(n, 'a%: 1,\n')}})`),
  'destructured props': (n) => setup(`const {${times(n, 'a% = 1,')}} = defineProps([${times(n, "'a%',")}])\n${times(n, 'f(a%)\n')}`),
  'props from a union': (n) => setup(`defineProps<Omit<Record<${times(n, "| 'a%'")}, 1>, ${times(n >> 1, "| 'a%'")}>>()`),
  'props from an intersection': (n) => setup(`${times(n, 'interface A% { a%: 1 }\n')}defineProps<${times(n, '& A%')}>()`),
  emits: (n) => setup(`defineEmits<{\n${times(n, "(event: 'a%'): void\n")}}>()`),
  models: (n) => setup(times(n, "const a% = defineModel<string>('a%')\n")),
  'enum members': (n) => setup(`enum A { ${times(n, 'a%,\n')} }`),
  'terms in a script': (n) => setup(`const { a } = defineProps(['a'])\nconst b = ${times(n, 'a + % + ')}1`),
  'calls in a chain': (n) => setup(`const a = b${times(n, '.c(%)!')}`) + template(`<p @click="a${times(n, '.c%')}" />`),
  'else-if branches': (n) => setup(`${times(n, 'if (a === %) b()\nelse ')}c()`),
  rules: (n) => style(times(n, '.a% > b { color: red }\n')),
  selectors: (n) => style(`${times(n, '.a% :deep(b),\n')}c { color: red }`),
  'parts of a selector': (n) => style(`${times(n, '.a% > ')}c { color: red }`),
  'v-bind() and keyframes': (n) => style(times(n, '@keyframes a% {} a { top: v-bind(b%); animation: a% }\n')),
  blocks: (n) => template('a') + times(n, '<style scoped>.a% {}</style><docs>b</docs>\n'),
}

/** @type {Record<string, Shape>} */
const DEEP = {
  elements: (n) => template(nest(n, '<div :id="a">', '{{ b }}', '</div>')),
  'static elements': (n) => template(nest(n, '<div id="a">', 'b', '</div>')),
  'v-if with v-for': (n) => template(nest(n, '<div v-if="a" v-for="b% in c">', '{{ b0 }}', '</div>')),
  'v-else': (n) => template(nest(n, '<i v-if="a" /><div v-else>', 'b', '</div>')),
  slots: (n) => template(nest(n, '<Item v-slot="a%">', '<slot />', '</Item>')),
  'brackets in elements': (n) => template(nest(n, '<div v-for="a in b">', `{{ ${nest(n, '(', 'a', ')')} }}`, '</div>')),
  'constant arrays': (n) => template(`<div :id="a">${times(20, '<i>a</i>')}<p :class="${nest(n, '[', "'a'", ']')}" /></div>`),
  calls: (n) => setup(nest(n, 'f(', 'a', ')')),
  objects: (n) => setup(`const a = ${nest(n, '{ a: ', '1', '}')}`),
  patterns: (n) => setup(`const ${nest(n, '[', 'a', ']')} = b`),
  arrows: (n) => setup(`const a = ${nest(n, '(a) => ', '1', '')}`),
  functions: (n) => setup(nest(n, 'function f() {', '', '}')),
  conditionals: (n) => setup(nest(n, 'a ? ', 'b', ' : c')),
  'template literals': (n) => setup(nest(n, '`${', 'a', '}`')),
  blocks: (n) => setup(nest(n, 'if (a) {', 'b()', '}')),
  'object types': (n) => setup(`defineProps<${nest(n, '{ a: ', '1', '}')}>()`),
  'generic types': (n) => setup(`defineProps<${nest(n, 'Partial<', '{ a: 1 }', '>')}>()`),
  rules: (n) => style(nest(n, '.a {', 'top: 0', '}')),
  'at-rules': (n) => style(nest(n, '@media print {', 'a {}', '}')),
  selectors: (n) => style(`${nest(n, ':is(', 'a', ')')} {}`),
}

module.exports = { DEEP, LONG }
