// Vue 3 components that mix what real ones seldom do.
const words = (text) => text.trim().split(/\s+/)
const lines = (text) => text.trim().split(/\s*\n\s*/)
const spaced = (productions) => productions.map((text) => ` ${text}`)

const expressions = {
  name: words('count total maybe fixed state title label item index row unknown Math undefined $slots größe'),
  constant: ['1', "'a'", 'true', 'null', '-1.5', "''", '`t${1 + 2}`', "['a', { b: true }]", '{ fontSize: 2 }', "1 < 2 ? '<y>' : 0"],
  path: ['«name»', '«name».«name»', '«name»[«name»]', '«name»?.«name»'],
  value: [
    ...['«name»', '«name»', '«path»', '«constant»', '«constant»', ' «name» ', '!«value»', '«value» + «value»', '«name»(«value»)'],
    ...['«value» ? «value» : «value»', '({ «name», a: «value» })', '[«value», ...«name»]', '`a${«value»}`', 'new «name»()'],
    ...['«name».map((item, i) => «value»)', '(«value») ?? «name»', '\n«name» &amp;&amp;\n «name»', '(«name» as any)', '«name»!'],
  ],
  target: words('count total maybe state.a unknown item.done list[index] title item'),
  handler: [
    ...['«path»', '«name»(«value», $event)', '«target» = «value»', '«target»++', '--«target»', '«target» += 1; «name»()'],
    ...['() => «name»', '(e: Event) => { const total = e; «target» = total }', 'async function (a) { await «name» }', ''],
    ...['({ count, a: total } = «name»)', '[«target»] = «name»', 'total = maybe = total', 'if («name») { «name»() };'],
  ],
  loop: [
    ...['item in «value»', '(item, index) in «name»', '(item, key, index) of «name»', '{ row, title = count } in «name»'],
    ...['index in 3', '(, index) in fixed', '[item, row] in «path»'],
  ],
  params: ['item', '{ item, index }', '{ row = count, ...rest }', 'row: any'],
}

const props = {
  propName: words('id class style title foo-bar key ref is value type disabled hidden name tag to href data-x className'),
  event: words('click keyup my-event myEvent update:value vue:mounted vue:before-update [«name»] [«name».a]'),
  eventModifier: words('.stop .prevent .once .capture .enter .left .right .middle .ctrl .native'),
  bindModifier: ['', '', '', '.camel', '.prop', '.attr'],
  attribute: spaced([
    ...['id="a"', 'class="a  b"', 'class=""', 'style="color: red; margin: 0"', 'title="&lt;`${x}\\"', 'disabled', 'data-x=1'],
    ...['ref="count"', 'ref="el"', 'key="k"', 'unknown="1"', 'appear', 'tag="ul"', 'name="n"', 'for="a"', 'htmlFor="a"'],
  ]),
  directive: spaced([
    ...[':«propName»«bindModifier»="«value»"', ':«propName»="«constant»"', ':«propName»="«name»"', ':«propName»'],
    ...[':[«name»]«bindModifier»="«value»"', ':[«name».a]«bindModifier»="1"', 'v-bind="«value»"', 'v-on="«name»"'],
    ...['@«event»="«handler»"', '@«event»«eventModifier*»="«handler»"', '@click«eventModifier»', 'v-show="«value»"'],
    ...['v-focus', 'v-tip:«propName».a.b-c="«value»"', 'v-tip:[«name»]', 'v-once', 'v-memo="[«value»]"', 'v-cloak'],
  ]),
  prop: ['«attribute»', '«directive»'],
  props: ['', '«prop»', '«prop»', '«prop*»'],
  model: spaced(['v-model="«target»"', 'v-model.trim.lazy="«target»"']),
  inputType: ['', ...spaced(['type="radio"', 'type="checkbox"', 'type="text"', ':type="«name»"', 'type="checkbox" true-value="y"'])],
  url: words('./a.png ../b%20c.svg#x ~pkg/d.png @/e.png?v=1 /f.png #g https://h.test/i.png data:image/png;base64,AA'),
}

const nodes = {
  componentTag: words('Foo foo-bar Imported maybe Test Imported.Part Transition TransitionGroup KeepAlive Suspense'),
  text: ['a', ' ', '\n  ', ' b &amp; "c" ', '`$\\', '日本語 😀', '{{ «value» }}', '{{ «name» }}', '<!-- note -->'],
  children: ['«node?»', '«node»', '«node*»'],
  element: [
    '<hr«props»«#»>',
    '<div«props»«#»>«children»</div>',
    '<p«#»«props»>«children»</p>',
    '<svg«props»«#»>«children»</svg>',
    '<my-element«props»«#»>«children»</my-element>',
    '<Foo«props»«#»>«children»</Foo>',
    '<Imported«props»«#» v-slot="«params»">«children»</Imported>',
    '<foo-bar«props»«#»>«slot*»</foo-bar>',
    '<«componentTag»«props»«#» v-model«modelArgument»="«target»" />',
    '<component :is="«value»"«props»«#»>«children»</component>',
    '<slot«props»«#»>«children»</slot>',
    '<template«key?»«#»>«children»</template>',
  ],
  key: [' :key="«value»"', ' key="k"'],
  modelArgument: ['', ':a-b', ':[«name»]', '.trim', ':a.b-c'],
  slotName: words('default a b-c.d [«name»] [`a${item}`]'),
  slot: [
    ...['«text»', '<template #«slotName»>«children»</template>', '<template #«slotName»="«params»">«children»</template>'],
    '<template v-if="«value»" #«slotName»>«children»</template>«slotElse?»',
    '<template v-for="«loop»" #«slotName»="«params»">«children»</template>',
  ],
  slotElse: ['<template v-else #c>«children»</template>', ' <template v-else-if="«name»" #d>«node»</template>'],
  special: [
    ...['<input«inputType»«model»«props»>', '<textarea«model?»«props»>«text?»</textarea>', '<img src="«url»"«props»>'],
    '<select«model»«props»><option value="a">a</option><optgroup><option v-for="«loop»" :value="item"/></optgroup></select>',
    ...['<p«props» v-html="«value»"/>', '<p«props» v-text="«value»"/>', '<pre v-pre :a="b">\n {{ c }}</pre>'],
    ...['<img srcset="«url» 2x, «url»">', '<svg><use href="«url»"/></svg>', '<Teleport to="body"«props»>«children»</Teleport>'],
    ...['<Transition«props»>«node»</Transition>', '<TransitionGroup«props»>«children»</TransitionGroup>'],
    ...['<KeepAlive>«node»</KeepAlive>', '<Suspense>«slot*»</Suspense>'],
  ],
  fixed: [
    ...['<b«attribute?»>a</b>', '<i :«propName»="«constant»">{{ «constant» }}</i>', '<img id="a" src="«url»">', 'text'],
    ...['<p class="a">«fixed*»</p>', '<u v-html="«constant»"/>', '<svg><path d="M0"/></svg>'],
  ],
  between: ['', '', ' ', '\n<!-- note -->\n'],
  chain: ['«if»', '«if»«between»«else»', '«if»«between»«elseIf»«between»«else?»'],
  node: ['«text»', '«text»', '«plain»', '«plain»', '«plain»', '«special»', '«chain»', '«for»', '«ifFor»', '«fixed*»«fixed*»'],
}

const STRUCTURAL = {
  plain: '',
  if: ' v-if="«value»"',
  elseIf: ' v-else-if="«value»"',
  else: ' v-else',
  for: ' v-for="«loop»"',
  ifFor: ' v-if="«name»" v-for="«loop»"',
}
const { element, ...otherNodes } = nodes
const elements = Object.fromEntries(
  Object.entries(STRUCTURAL).map(([name, directive]) => [name, element.map((text) => text.replace('«#»', directive))]),
)

const scripts = {
  type: [
    ...['string', 'number', 'boolean', "'a' | 'b'", '«type» | «type»', '(«type»)[]', '(() => void)', 'Date', 'Size', 'null'],
    ...['Record<string, «type»>', '{ a: «type» }', 'Extra', "Extra['extra']", 'keyof Extra', 'any', 'Partial<Extra>'],
  ],
  propsType: ['{ title: «type»; label?: «type» }', 'Extra & { title?: «type» }', "Omit<Extra, 'other'>", 'Required<Extra>'],
  defineProps: lines(`
    defineProps(['title', 'label'])
    const props = defineProps({ title: String, label: { type: Number, default: 1 } })
    const props = defineProps<«propsType»>()
    const props = withDefaults(defineProps<«propsType»>(), { title: 'a', label: () => [] })
    const { title = 'a', label: row, ...rest } = defineProps<«propsType»>()
    const { title, label = () => title } = defineProps(['title', 'label']); console.log({ title }, (label) => label)
  `),
  defineEmits: lines(`
    const emit = defineEmits(['change'])
    defineEmits<{ change: [value: «type»]; 'update:a': [] }>()
    const emit = defineEmits<{ (e: 'a' | 'b'): void; (e: 'c', value: «type»): void }>()
  `),
  defineModel: lines(`
    const model = defineModel()
    const [named, flags] = defineModel<«type»>('named', { required: true, get: (value) => value })
    defineModel<«type»>('other', { default: 1 })
  `),
  statement: lines(`
    defineExpose({ count })
    defineOptions({ name: 'Named', inheritAttrs: false })
    const slots = defineSlots<{ default(props: { a: 1 }): any }>()
    const data = await load(await load())
    if (count) await load()
    enum Mode { On, Off = 'off' }
    function unknown(a: number): void {} /* note */
    class Store {}
    const vFocus = { mounted() {} }
    const { item, list: [index] } = useStore()
    import Foo, { type Shape, FooBar } from './foo'
    export type Exported = string
  `),
  setup: [
    `import { ref, reactive } from 'vue'
import Imported from './Imported.vue'
import { useStore, load } from './store'
type Size = 'small' | 10
interface Extra { extra?: boolean | Size; other: () => void }
«defineProps?»
«defineEmits?»
«defineModel?»
const count = ref(0), fixed = 3, state = reactive({})
let total = 0
const maybe = useStore()
«statement?»
«statement?»`,
  ],
  options: lines(`
    export default { props: ['title'], data: () => ({ count: 0 }), computed: { total() {} }, methods: { maybe() {} } }
    export const shared = 1; export default {}
    const component = { name: 'A' }; export { component as default }
  `),
  script: [
    '',
    '<script setup lang="ts">\n«setup»\n</script>',
    '<script setup lang="ts">\n«setup»\n</script>',
    '<script lang="ts">«options»</script>',
    '<script lang="ts">\n«options»\n</script>\n<script setup lang="ts">«setup»</script>',
  ],
}

const styles = {
  simple: words('.a p #b * [c="d"] a:hover p::before :deep(.e) :slotted(p) :global(.f) :is(.g,.h) :not(.i) .größe'),
  selector: ['«simple»', '«simple» «selector»', '«simple» > «selector»', '.j«simple»'],
  declaration: ['color: red;', 'width: v-bind(count);', "top: v-bind('state.a + 1');", 'animation: spin 1s;', '/* note */'],
  rule: [
    ...['«selector» { «declaration*» }\n', '«selector», «selector» { «declaration» }', '@media print { «rule*» }\n'],
    ...['@keyframes spin { to { top: 0 } }\n', '.k { «declaration» & «rule» }'],
  ],
  style: ['<style scoped>«rule*»</style>', '<style>«rule»</style>'],
}

module.exports = {
  ...expressions,
  ...props,
  ...otherNodes,
  ...elements,
  ...scripts,
  ...styles,
  component: ['«script»\n<template>«children»</template>\n«style?»'],
}
