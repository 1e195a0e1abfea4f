const assert = require('node:assert/strict')
const { test } = require('node:test')
const { generateCodeFrame } = require('vueloce/compiler-sfc')

/** The rows of the frame for the first `marked` in `source`. */
function frame(source, marked) {
  const start = source.indexOf(marked)
  return generateCodeFrame(source, start, start + marked.length).split('\n')
}

test('two lines stand on each side of the mark', () => {
  const source = Array.from({ length: 12 }, (_, index) => `line ${index + 1}`).join('\n')
  const rows = [' 7 | line 7', ' 8 | line 8', ' 9 | line 9', '   |      ^', '10 | line 10', '11 | line 11']
  assert.deepEqual(frame(source, '9'), rows)
})

test('CRLF gives the same frame as LF', () => {
  const source = 'a\n\nb wrong\nstill\nc\n'
  assert.deepEqual(frame(source.replaceAll('\n', '\r\n'), 'wrong\r\nstill'), frame(source, 'wrong\nstill'))
  assert.deepEqual(frame(source, 'wrong\nstill'), ['1 | a', '2 |', '3 | b wrong', '  |   ^^^^^', '4 | still', '  | ^^^^^', '5 | c'])
})

test('tabs become spaces up to the next stop', () => {
  assert.deepEqual(frame('\tab\tc', 'c'), ['1 |     ab  c', '  |         ^'])
})

test('marks follow the width that a terminal gives to each character', () => {
  const widths = { é: 1, 'e\u0301': 1, 漢字: 4, '😀': 2, '👍🏽': 2, '👨‍👩‍👧': 2, '❤️': 2, 𝒳: 1, ｶ: 1 }
  for (const [text, width] of Object.entries(widths)) {
    assert.equal(frame(`${text}!`, '!')[1], `  | ${' '.repeat(width)}^`, text)
    assert.equal(frame(`${text}!`, text)[1], `  | ${'^'.repeat(width)}`, text)
  }
})

test('a very long line is cut down to the part around the mark', () => {
  const [text, marks] = frame(`${'漢'.repeat(50_000)}wrong${'x'.repeat(50_000)}`, 'wrong')
  assert.equal(text, `1 | …${'漢'.repeat(30)}wrong${'x'.repeat(55)}…`)
  assert.equal(marks, `  | ${' '.repeat(61)}^^^^^`)
})

test('the middle of a long range is left out', () => {
  const source = 'x\n'.repeat(500)
  const numbers = generateCodeFrame(source).split('\n').filter((row) => !row.includes('^')).map((row) => row.trim())
  assert.deepEqual(numbers, ['1 | x', '2 | x', '3 | x', '| …', '498 | x', '499 | x', '500 | x'])
})

test('characters that a terminal would obey are only shown', () => {
  assert.deepEqual(frame('\x1b[2J\r\u202e\x9b!', '!'), ['1 | ␛[2J␍\ufffd\ufffd!', '  |        ^'])
})

test('a range outside the source is drawn at its end', () => {
  assert.equal(generateCodeFrame('ab', 7, 9), '1 | ab\n  |   ^')
  assert.equal(generateCodeFrame('ab\n', 3, 3), '1 | ab\n2 |\n  | ^')
  assert.equal(generateCodeFrame(''), '1 |\n  | ^')
})
