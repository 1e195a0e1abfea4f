const assert = require('node:assert/strict')
const { test } = require('node:test')
const { ID, vueloce, assertSame, assertSameStyle } = require('./support/official.js')

const SHEET = `@charset "utf-8";
/* A card, and the <style> it came from */
.card, .card > h2::before {
  color: v-bind(color);
  margin: calc(v-bind('gap.x + "px"') * 2) /* both sides */ !important ;
  animation: fade  1s cubic-bezier(0, 1, 1, 0), spin 2s;
  --shape: { a: b };
  &:hover { background: url(data:image/png;base64,AA//) }
  @media (width > 30em) {
    padding: 0;
  }
};

@keyframes fade { from { opacity: 0 } 50.5% { opacity: 1 } }
@supports (display: grid) {
  .größe :deep(.😀) { -webkit-animation-name: spin , fade }
}
`

test('a sheet compiles alike with every option', () => {
  for (const scoped of [true, false]) {
    for (const options of [{}, { isProd: true }, { trim: false }, { id: `data-v-${ID}` }]) {
      assertSameStyle(SHEET, { scoped, ...options })
    }
  }
})

test('a sheet compiles alike however it was saved', () => {
  assertSameStyle(`\uFEFF${SHEET}`)
  assertSameStyle(SHEET.replaceAll('\n', '\r\n'))
  assertSameStyle(SHEET.replaceAll('  ', '\t'))
  assertSameStyle(SHEET.replace(/\n */g, ''))
})

test('a sheet cut short anywhere is accepted or refused alike', () => {
  const characters = [...SHEET]
  for (let length = 0; length < characters.length; length++) assertSameStyle(characters.slice(0, length).join(''))
})

test('a comment may stand between any two words', () => {
  for (const { index } of SHEET.matchAll(/[ ,;{}]/g)) {
    assertSameStyle(`${SHEET.slice(0, index)}/* note */${SHEET.slice(index)}`)
  }
})

test('every pair of selectors is scoped alike', () => {
  const compounds = [
    ...['*', '.a', '&', '[b="c ]" i]', '.d\\:e', ':hover', '::after', ':nth-child(2n + 1)'],
    ...[':deep(.f)', ':deep(> g, h)', ':slotted(i j)', ':global(.k)'],
    ...[':is(l, m)', ':where(n)', ':not(.o)', ':has(:deep(p))', ':not(q, :deep(r))'],
  ]
  for (const joint of ['', ' ', ' > ', '\n+', ', ']) {
    for (const first of compounds) {
      assertSameStyle(compounds.map((second) => `${first}${joint}${second} { top: 0 }`).join('\n'))
    }
  }
})

test('alternatives that disagree about :deep() are split alike', () => {
  for (const pseudo of [':is', ':where', ':has']) assertSameStyle(`${pseudo}(.a, :deep(.b)) .c, .d { top: 0 }`)
})

test('v-bind() is collected alike from any style language', () => {
  const source = `<template><p /></template>
    <style>${SHEET}</style>
    <style lang="scss">
    // v-bind(skipped)
    a { b: url(//c) v-bind(kept) v-bind(color); /* v-bind(skipped) */ }
    </style>`
  assertSame(({ sfc }) => sfc.parse(source).descriptor.cssVars)
})

test('a selector listed ahead of :deep() keeps its scope when the rule has nested rules', () => {
  const source = '.a, .b :deep(.c) { top: 0; > i { top: 1px } }'
  const { code } = vueloce.sfc.compileStyle({ source, filename: 'test.css', id: ID, scoped: true })
  assert.equal(code.slice(0, code.indexOf(' {')), `.a[data-v-${ID}], .b[data-v-${ID}] .c`)
})
