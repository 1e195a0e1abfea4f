// In a long static stretch, Vue runs constant expressions and writes their values as HTML. vueloce works them out.
const assert = require('node:assert/strict')
const { assertSameTemplate, vueloce } = require('../support/official.js')
const { repeatInProduction, testEach } = require('../support/tables.js')

const OPTIONS = { mode: 'module', hoistStatic: true }

function assertWrittenAlike(element) {
  const source = `<div>${element}${'<i id="a" />'.repeat(5)}</div>`
  assertSameTemplate(source, OPTIONS)
  assert.match(vueloce.dom.compile(source, OPTIONS).code, /_createStaticVNode\("<p/)
}

testEach(
  {
    literals: ['1', '0x1f', '0b11', '1_000.50', '1e21', '1e-7', 'true', 'null', 'false', "'<a>&\\'\\u{1F600}\\x41'", '`a${1}b${null}`'],
    arithmetic: ['0.1 + 0.2', '1 - 2 * 3', '1 / 0', '-1 / 0', '0 / 0', '-0', '-7 % 3', '2 ** -1', '1 ** (1 / 0)', 'true + null', 'void 0 + 1'],
    bits: ['5 & 3', '5 | 3', '5 ^ 3', '~5', '1 << 31', '1 << 33', '-8 >> 1', '-8 >>> 28', '4294967297.9 | 0', '0 / 0 | 0'],
    'numbers from text': ["+' 12 '", "+''", "+'1e3'", "+'0x10'", "+'-0x10'", "+'0b11'", "+'0o17'", "+'0x1p3'", "+'-Infinity'", "+'inf'", "+'1px'", '+[]', '+[7]'],
    'joined text': ["1 + '2'", "'a' + null", '[1, [2, null]] + 1', "({}) + 'a'"],
    comparisons: ['1 < 2', '2 <= 1', "'10' > '9'", "'10' >= 9", '0 / 0 < 1', "'😀' < 'ｚ'"],
    equality: ["1 == '1'", "1 === '1'", 'null == void 0', 'null == 0', 'null !== void 0', '0 / 0 != 0 / 0', '[] == []', "[1] == '1'"],
    logic: ["0 || 'a'", "1 && 'a'", "'' && 1", '0 ?? 1', 'null ?? 1', "![] ? 'a' : 'b'", '(1, 2)', 'void 0', 'typeof null', 'typeof 1'],
    'arrays and objects': ['[]', "[1, 'a', [null], void 0, 0 / 0]", '[1, , 2]', "{ a: { b: [] }, 'c d': void 0 }", "{ b: 1, 2: 2, 1: 3, ['a' + 1]: 4, b: 5 }"],
  },
  (expression) => assertWrittenAlike(`<p :title="${expression}">{{ ${expression} }}</p>`),
)

testEach(
  {
    class: ["' a  b '", "['a', ['b', { c: 1, d: 0 }], null, 1]", '{}', '1'].map((value) => `<p :class="${value}" />`),
    style: ["'a: b'", "{ fontSize: '1px', '--myVar': 0, top: null }", "[{ a: 'b' }, 'c: d; a: e']", '{ Größe: 1, É: 2 }'].map((value) => `<p :style="${value}" />`),
    'boolean attributes': ['true', 'false', '0', "''", 'null'].map((value) => `<p :disabled="${value}" :hidden="${value}" :draggable="${value}" />`),
    content: ['<p v-html="\'<b>&amp;</b>\'" />', '<p v-text="\'<b>\'" />', '<p v-text="[1]" />'],
  },
  assertWrittenAlike,
)
repeatInProduction(__filename)
