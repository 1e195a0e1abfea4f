// Every diagnostic code: what triggers it, where it points, and its row in docs/diagnostics.md.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { compile } = require('vueloce')
const { COMMAND, VUE2, VUE3, setup, template, typed, withFiles } = require('./support/mistakes.js')
const { ID, assertSameTemplate, vueloce } = require('./support/official.js')
const { Project, ROOT } = require('./support/project.js')

const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8')
const sorted = (codes) => [...codes].map(Number).sort((a, b) => a - b)
const unmarked = (source) => source.replace(/[«»]/g, '')
const withMarks = (source, start, end) => `${source.slice(0, start)}«${source.slice(start, end)}»${source.slice(end)}`

/** 'error', 'warning' or both, by code. */
const DOCUMENTED = new Map([...read('docs/diagnostics.md').matchAll(/^\| (\d+) \| ([^|]+) \|/gm)].map(([, code, kind]) => [Number(code), kind]))

function problemsOf(source, options) {
  const { errors, warnings } = compile(source, { filename: '/A.vue', ...options })
  return [...errors.map((each) => ({ ...each, severity: 'error' })), ...warnings.map((each) => ({ ...each, severity: 'warning' }))]
}
const codesOf = (source, options) => problemsOf(source, options).map(({ code }) => code)
const messageOf = (source, options) => problemsOf(source, options)[0].message

function problemsOfCommand(t, source, ...flags) {
  const { stderr } = new Project(t, { 'A.vue': source }).withPackages().run(['build', 'A.vue', '-o', 'out', ...flags])
  const found = stderr.matchAll(/^A\.vue:1:(\d+): (error|warning): [^]*?\[(\d+)\]$/gm)
  return [...found].map(([, column, severity, code]) => ({ code: Number(code), severity, offset: column - 1 }))
}

for (const [vue, rows] of [[3, VUE3], [2, VUE2]]) {
  for (const [code, marked, { beside = [], ...options } = {}] of rows) {
    test(String(code), () => {
      const source = unmarked(marked)
      const problems = problemsOf(source, { vue, ...options })
      assert.deepEqual(sorted(problems.map((each) => each.code)), sorted([code, ...beside]))
      const { loc, severity, message } = problems.find((each) => each.code === code)
      assert.equal(withMarks(source, loc.start.offset, loc.end.offset), marked)
      assert.equal(severity, DOCUMENTED.get(code))
      assert.match(message, /\S \S.*\.$/m, 'a message is a sentence')
    })
  }
}

for (const [code, marked] of COMMAND) {
  test(String(code), (t) => {
    const [problem] = problemsOfCommand(t, unmarked(marked))
    assert.deepEqual(problem, { code, severity: 'error', offset: marked.indexOf('«') })
  })
}

// These are about no place in a source.
const UNLOCATED = {
  50: () => assert.throws(() => vueloce.dom.compile('a', { cacheHandlers: true }), { code: 50 }),
  51: () => assert.throws(() => vueloce.dom.compile('a', { scopeId: 'data-v-a' }), { code: 51 }),
  1300: () => assert.throws(() => vueloce.sfc.compileScript(vueloce.sfc.parse(template('a')).descriptor, { id: ID }), /no <script>/),
  1600: () => assert.deepEqual(codesOf(' '.repeat(2 ** 28 + 1)), [1600]),
  1690: (t) => assert.deepEqual(problemsOfCommand(t, Buffer.from([0xff])), [{ code: 1690, severity: 'error', offset: 0 }]),
}
for (const [code, check] of Object.entries(UNLOCATED)) test(code, check)

test('each code that is defined has a case here and a row in the documentation', () => {
  const headers = fs.readdirSync(path.join(ROOT, 'src'), { recursive: true }).filter((file) => path.basename(file) === 'errors.h')
  const enumerators = headers.flatMap((file) => [...read(`src/${file}`).matchAll(/^ +\w+ = (\d+),/gm)])
  const defined = sorted([...enumerators, read('cli/compile_input.h').match(/kFileProblem = (\d+)/)].map(([, code]) => code))
  assert.deepEqual(sorted([...[...VUE3, ...VUE2, ...COMMAND].map(([code]) => code), ...Object.keys(UNLOCATED)]), defined)
  assert.deepEqual(sorted(DOCUMENTED.keys()), defined)
})

test('the errors of all blocks are reported, in each mode', () => {
  const blocks = ['<script>let a, a</script>', setup('return'), template('<p v-else />'), '<style vars>a {</style>', '<style>b { c }</style>']
  for (const mode of [{}, { isProd: true }, { ssr: true }, { ssr: true, isProd: true }]) {
    assert.deepEqual(sorted(codesOf(blocks.join('\n'), mode)), [30, 1106, 1108, 1500, 1505, 1604])
  }
})

test("a mistake in a server's slot is reported once, except by the drop-in, which keeps Vue's list", (t) => {
  const html = '<Card><Card><p v-else /><b v-html /><b v-html /></Card></Card>'
  for (const isProd of [false, true]) assert.deepEqual(sorted(codesOf(setup('a') + template(html), { ssr: true, isProd })), [30, 54, 54])
  assert.deepEqual(sorted(problemsOfCommand(t, template(html), '--ssr').map(({ code }) => code)), [30, 54, 54])
  assert.deepEqual(codesOf(template('<Card><p><div /></p></Card>'), { ssr: true }), [1002])
  assertSameTemplate(html, {}, 'ssr')
})

test('a <template> whose directive is refused gets no second error', () => {
  assert.deepEqual(codesOf(template('<template v-for="items"><p /></template>')), [32])
})

test('a broken v-bind() is named, at its style', () => {
  const source = `${setup('a')}${template('a')}<style>a { b: v-bind(a) }</style>\n<style>a { b: v-bind('a +') }</style>`
  for (const mode of [{}, { ssr: true }, { ssr: true, isProd: true }]) {
    const problems = problemsOf(source, mode).map(({ loc, message }) => [loc.start.line, message])
    assert.deepEqual(problems, [[2, 'In v-bind(a +): This is not valid JavaScript. The code ends too soon.']])
  }
})

test('a script that lacks its lang is told so', () => {
  assert.match(messageOf(setup('const a: string = ""')), /With lang="ts"/)
  assert.match(messageOf(setup('const a = <b />')), /With lang="jsx"/)
  assert.match(messageOf(typed('const a: A = <b />')), /With lang="tsx"/)
  assert.doesNotMatch(messageOf(setup('const a = ;')), /lang/)
})

test("Vue 2's messages quote the user's code alone", () => {
  assert.equal(messageOf(template('<p :id="a +" />'), { vue: 2 }), '`a +` is not valid here. It ends too soon.')
  assert.match(messageOf(template('<p>{{ a b }}</p>'), { vue: 2 }), /^`{{ a b }}` is not valid here.*'b'/)
})

test('a type that cannot be resolved names the files on the way', () => {
  const files = { '/card.ts': 'import { Base } from "./base"\nexport type Card = Base', '/base.ts': '\nexport type Base = Partial<Lost>' }
  assert.deepEqual(messageOf(typed('import { Card } from "./card"; defineProps<Card>()'), withFiles(files)).split('\n'), [
    'Cannot work out the type `Card`: `Lost` is not declared or imported.',
    'At `Lost` in /base.ts:2',
    'Reached through /A.vue -> /card.ts -> /base.ts',
  ])
})

test('a macro is warned of only where it would be left in the code', () => {
  const misplaced = ['const f = () => defineModel()', 'let a; a = defineEmits([])', 'try { defineOptions({}) } catch {}', 'const a = defineProps([]).a']
  for (const code of misplaced) assert.deepEqual(codesOf(setup(code)), [1351], code)
  const sound = ['(defineProps([]))', 'function f(defineProps) { defineProps() }', 'a.defineProps("defineEmits()")', '// defineProps()\n']
  for (const code of sound) assert.deepEqual(codesOf(setup(code)), [], code)
})

test('the command draws the frame right under CRLF, tabs, wide characters and a long line', (t) => {
  const project = new Project(t, { 'A.vue': `<template>\r\n\t漢字<p v-else />${'x'.repeat(500)}\r\n</template>\r\n` })
  const [head, ...frame] = project.run('check A.vue').stderr.split('\n')
  assert.match(head, /^A\.vue:2:4: /)
  assert.deepEqual(frame.slice(0, 4), ['1 | <template>', `2 |     漢字<p v-else />${'x'.repeat(100)}…`, '  |         ^^^^^^^^^^^^', '3 | </template>'])
})
