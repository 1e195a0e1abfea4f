// The JavaScript parser against Babel, as Vue sets it up. tests/support/sources.js says how to make the run longer.
const assert = require('node:assert/strict')
const path = require('node:path')
const { test } = require('node:test')
const ts = require('typescript')
const { ID, official, vueloce } = require('./support/official.js')
const { FILES, SAMPLES, altered, sampleFiles, seededRandom } = require('./support/sources.js')

/** The offset of the syntax error, null if there is none, or undefined if something else went wrong. */
function errorOffset(parse) {
  try {
    parse()
    return null
  } catch (error) {
    return error instanceof SyntaxError ? error.pos : undefined
  }
}

/** Babel lets some broken TypeScript through, and refuses some that is fine. There, TypeScript's parser decides. */
function typeScriptAccepts(lang, source) {
  return ts.createSourceFile(`a.${lang}`, source, ts.ScriptTarget.Latest).parseDiagnostics.length === 0
}

function offsets(lang, source) {
  const component = `<script lang="${lang}">${source.replaceAll('</script', '<_script')}</script>`
  const [actual, expected] = [vueloce, official].map(({ sfc }) => {
    const { descriptor } = sfc.parse(component, { sourceMap: false, ignoreEmpty: false })
    return errorOffset(() => sfc.compileScript(descriptor, { id: ID, sourceMap: false }))
  })
  return { actual, expected }
}

/** Requires the same verdict on each `[lang, source]`. Returns the share of errors that are also at the same offset. */
function assertJudgedAlike(inputs, { strictly = false } = {}) {
  const disagreements = []
  let refused = 0
  let samePlace = 0
  for (const [lang, source, file = 'a sample'] of inputs) {
    const { actual, expected } = offsets(lang, source)
    assert.notEqual(actual, undefined, source)
    if (expected === undefined) continue // Babel crashed.
    if (expected !== null) refused++
    if (expected !== null && actual === expected) samePlace++
    const accepts = actual === null
    if (accepts === (expected === null)) continue
    if (!strictly && lang.startsWith('ts') && accepts === typeScriptAccepts(lang, source)) continue
    const at = actual ?? expected
    const excerpt = `${source.slice(Math.max(0, at - 40), at)}▸${source.slice(at, at + 40)}`
    disagreements.push(`${accepts ? 'accepted' : 'refused'} ${file} in ${lang}: ${excerpt}`)
  }
  assert.deepEqual(disagreements, [])
  return samePlace / refused
}

const realFiles = [/\.m?jsx?$/, /\.m?tsx?$/]
  .flatMap((pattern) => [...sampleFiles(pattern)])
  .map(({ file, source }) => [path.extname(file).replace(/^\.m?/, ''), source, file])

test('every kind of syntax is accepted', () => {
  for (const [lang, source] of SAMPLES) assert.deepEqual(offsets(lang, source), { actual: null, expected: null }, source)
})

test('real files are judged alike', () => {
  assert.ok(realFiles.length > 0)
  assertJudgedAlike(realFiles)
})

test('real files that are cut short or altered are judged alike', () => {
  const random = seededRandom()
  const damaged = realFiles.flatMap(([lang, source, file]) => [
    [lang, source.slice(0, random(source.length)), file],
    [lang, altered(source, random), file],
  ])
  assert.ok(assertJudgedAlike(damaged) > 0.9)
})

test('samples that are cut short anywhere are judged alike', () => {
  const prefixes = SAMPLES.flatMap(([lang, source]) => [...source].map((_, end) => [lang, source.slice(0, end)]))
  assert.ok(assertJudgedAlike(prefixes) > 0.9)
})

test('samples with one token altered are judged alike', () => {
  const random = seededRandom()
  const variants = SAMPLES.flatMap(([lang, source]) => Array.from({ length: FILES }, () => [lang, altered(source, random)]))
  assert.ok(assertJudgedAlike(variants) > 0.85)
})

test('two declarations of a name clash alike', () => {
  const inJavaScript = ['var a', 'let a', 'const a = 1', 'function a() {}', 'class a {}', '{ var a }', "import a from 'b'"]
  const inTypeScript = [
    ...inJavaScript,
    ...['type a = 1', 'interface a {}', 'enum a {}', 'const enum a {}', 'namespace a {}', 'function a()'],
    ...['declare class a {}', 'declare const a', 'declare enum a {}', "import { a } from 'b'", 'import a = b'],
  ]
  const places = ['$', '{ $ }', 'function f(a) { $ }', 'try {} catch (a) { $ }', 'for (let a;;) { $ }']
  const pairs = (lang, all) =>
    places.flatMap((place) => all.flatMap((a) => all.map((b) => [lang, place.replace('$', `${a}; ${b}`)])))
  assertJudgedAlike([...pairs('js', inJavaScript), ...pairs('ts', inTypeScript)], { strictly: true })
})
