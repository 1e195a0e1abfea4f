// What vueloce/compiler-sfc leaves to JavaScript: preprocessors, PostCSS, composed maps, and the official compiler.
const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const { describe, test } = require('node:test')
const { TraceMap, originalPositionFor } = require('@jridgewell/trace-mapping')
const { ID, assertSame, assertSameStyle, official, vueloce } = require('./support/official.js')
const { Project, ROOT } = require('./support/project.js')

const { sfc } = vueloce
const filename = 'Test.vue'

/** The file and the rest of the line that the first `text` in the code is mapped to. */
function origin({ code, map }, text) {
  const lines = code.slice(0, code.indexOf(text)).split('\n')
  const traced = new TraceMap(map)
  const { source, line, column } = originalPositionFor(traced, { line: lines.length, column: lines.at(-1).length })
  return [source, traced.sourcesContent[traced.resolvedSources.indexOf(source)].split('\n')[line - 1].slice(column)]
}

/** Runs a script in a process of its own, since notices and loaded modules last as long as that. */
function runAlone(script, flags = []) {
  const prelude = `const hasOfficial = () => Object.keys(require.cache).some((file) => file.includes('@vue/compiler-core'));`
  const { status, stdout, stderr } = spawnSync(process.execPath, [...flags, '-e', prelude + script], { cwd: ROOT, encoding: 'utf8' })
  assert.equal(status, 0, stderr)
  return { printed: stdout.trim(), notices: stderr.match(/needs Vue's own compiler/g)?.length ?? 0 }
}

describe('styles', () => {
  const SOURCES = {
    scss: '$c: red;\n.a { .b { color: $c; top: v-bind(top) } }',
    less: '@c: red;\n.a { .b { color: @c } }',
    stylus: 'c = red\n.a\n  .b\n    color c',
  }
  for (const [lang, source] of Object.entries(SOURCES)) {
    test(`${lang} is preprocessed`, () => assertSameStyle(source, { preprocessLang: lang }))

    test(`${lang} is mapped back into the component`, () => {
      const [block] = sfc.parse(`<template>a</template>\n<style lang="${lang}">\n${source}\n</style>`, { filename }).descriptor.styles
      const result = sfc.compileStyle({ source: block.content, filename, id: ID, scoped: true, inMap: block.map, preprocessLang: lang })
      const [file, text] = origin(result, 'color')
      assert.equal(file, filename)
      assert.match(text, /^color/)
    })
  }

  test('indented Sass, with additionalData', () => {
    const options = { filename, id: ID, preprocessLang: 'sass', preprocessOptions: { additionalData: '$c: red\n' } }
    assert.equal(sfc.compileStyle({ ...options, source: '.a\n  color: $c' }).code, '.a {\n  color: red;\n}')
  })

  test('imported files are dependencies, and keep their own place in the map', (t) => {
    const project = new Project(t, { '_base.scss': '\n.base { top: 0 }' })
    const options = { filename: project.path(filename), id: ID, preprocessLang: 'scss', preprocessOptions: { sourceMapIncludeSources: true } }
    const [block] = sfc.parse('<style>@use "base";\n.own { left: 0 }</style>', options).descriptor.styles
    const result = sfc.compileStyle({ ...options, source: block.content, inMap: block.map })
    assert.deepEqual([...result.dependencies], [project.path('_base.scss')])
    assert.deepEqual(origin(result, '.base'), [project.path('_base.scss'), '.base { top: 0 }'])
    assert.deepEqual(origin(result, '.own'), [project.path(filename), '.own { left: 0 }</style>'])
  })

  test("a preprocessor's error is returned", () => {
    const { code, errors } = sfc.compileStyle({ source: '.a { top: $none }', filename, id: ID, preprocessLang: 'scss' })
    assert.equal(code, '')
    assert.match(errors[0].message, /Undefined variable/)
  })

  test('PostCSS plugins run before scoping', () => {
    const rename = { postcssPlugin: 'rename', Once: (root) => root.walkRules((rule) => void (rule.selector += ' > b')) }
    assertSameStyle('.a { color: v-bind(c) }', { postcssPlugins: [rename] })
  })

  test('an asynchronous plugin needs compileStyleAsync', async () => {
    const plugin = { postcssPlugin: 'late', Once: async (root) => void root.append('.late {}') }
    const options = { source: '', filename, id: ID, scoped: true, postcssPlugins: [plugin] }
    assert.equal((await sfc.compileStyleAsync(options)).code, `.late[data-v-${ID}] {}`)
    assert.match(sfc.compileStyle(options).errors[0].message, /async/)
  })

  test('CSS modules', async () => {
    const options = { source: '.red { top: 0 }', filename, id: ID, modules: true, modulesOptions: { generateScopedName: 'x-[local]' } }
    const { code, modules } = await sfc.compileStyleAsync(options)
    assert.deepEqual({ code, modules }, { code: '.x-red { top: 0\n}', modules: { red: 'x-red' } })
    assert.throws(() => sfc.compileStyle(options), /compileStyleAsync/)
  })
})

describe('templates', () => {
  const PUG = '<script setup>\nconst n = 1\n</script>\n<template lang="pug">\n  p(v-if="n") {{ n }}\n  img(src="./a.png")\n</template>'

  test('Pug, apart and inlined', () => {
    assertSame(({ sfc }) => {
      const { descriptor } = sfc.parse(PUG, { filename })
      const templateOptions = { filename, id: ID, preprocessLang: 'pug', ast: descriptor.template.ast }
      const { code } = sfc.compileTemplate({ ...templateOptions, source: descriptor.template.content })
      return [code, sfc.compileScript(descriptor, { id: ID, inlineTemplate: true, templateOptions }).content]
    })
  })

  test('an error in the HTML of inlined Pug is shown at the block', () => {
    const { descriptor } = sfc.parse(PUG.replace('v-if="n"', 'v-for=""'), { filename })
    const options = { id: ID, inlineTemplate: true, templateOptions: { preprocessLang: 'pug' } }
    assert.throws(() => sfc.compileScript(descriptor, options), ({ loc }) => loc.source === '<template lang="pug">')
  })

  test('a preprocessor that is not installed is named', () => {
    const { errors } = sfc.compileTemplate({ source: 'p', filename, id: ID, preprocessLang: 'no-such-engine' })
    assert.match(errors[0].message, /needs the package no-such-engine/)
  })

  test('inMap leads into the whole file', () => {
    const { template } = sfc.parse('<script></script>\n<template><a :b="first" />\n  <p>{{ second }}</p></template>', { filename }).descriptor
    const result = sfc.compileTemplate({ source: template.content, inMap: template.map, filename, id: ID })
    assert.deepEqual(origin(result, '_ctx.first'), [filename, 'first" />'])
    assert.deepEqual(origin(result, '_ctx.second'), [filename, 'second }}</p></template>'])
  })

  test('a descriptor serves any number of steps, also between those of another', () => {
    assertSame(({ sfc }) => {
      const parse = (name) => sfc.parse(`<script setup>let ${name}</script><template><p v-if="${name}">{{ ${name} }}</p></template>`).descriptor
      const inlined = (descriptor) => sfc.compileScript(descriptor, { id: ID, inlineTemplate: true }).content
      const apart = ({ template }) => sfc.compileTemplate({ id: ID, filename, ast: template.ast, source: template.content }).code
      const [first, second] = [parse('first'), parse('second')]
      return [inlined(first), apart(second), apart(second), inlined(second), apart(first)]
    })
  })

  test('a callback may parse another file in the middle of a step', () => {
    const { descriptor } = sfc.parse(`<script setup lang="ts">import type { P } from './p'\ndefineProps<P>()</script><template>{{ own }}</template>`)
    const readFile = () => sfc.parse(`<template>${'{{ other }}'.repeat(50)}</template>`) && 'export type P = { own: 1 }'
    const { content } = sfc.compileScript(descriptor, { id: ID, inlineTemplate: true, fs: { fileExists: (file) => file.endsWith('p.ts'), readFile } })
    assert.match(content, /_toDisplayString\(__props\.own\)/)
  })

  test("plugin-vue's collector gets the warnings of an inlined template", () => {
    assertSame(({ sfc }) => {
      const warnings = []
      const collectWarnings = (node, context) => {
        if (node === context.root) context.onWarn = ({ loc }) => warnings.push([loc.start, context.root.source])
      }
      const { descriptor } = sfc.parse('<script setup>1</script><template><p><div /></p></template>')
      sfc.compileScript(descriptor, { id: ID, inlineTemplate: true, templateOptions: { compilerOptions: { nodeTransforms: [collectWarnings] } } })
      assert.equal(warnings.length, 1)
      return warnings
    })
  })
})

describe('the official compiler', () => {
  const SOURCE = '<script setup>const a = 1</script><template><p v-t="a" title="x" @click.native="a">{{ a | b }}</p></template>'
  const dropTitles = (node) => void (node.props &&= node.props.filter(({ name }) => name !== 'title'))
  const OPTIONS = {
    nodeTransforms: [dropTitles],
    directiveTransforms: { t: () => ({ props: [] }) },
    compatConfig: { MODE: 2 },
    isBuiltInComponent: () => undefined,
  }

  for (const [name, value] of Object.entries(OPTIONS)) {
    test(`takes over for ${name}`, (t) => {
      t.mock.method(console, 'warn', () => {})
      assertSame(({ sfc }) => {
        const compilerOptions = { [name]: value }
        const { descriptor } = sfc.parse(SOURCE, { filename, templateParseOptions: compilerOptions })
        const templateOptions = { filename, id: ID, compilerOptions, ast: descriptor.template.ast }
        const { content } = sfc.compileScript(descriptor, { id: ID, inlineTemplate: true, templateOptions })
        return [content, sfc.compileTemplate({ ...templateOptions, source: descriptor.template.content }).code]
      })
    })
  }

  test('takes over for a tree that was edited', (t) => {
    t.mock.method(console, 'warn', () => {})
    assertSame(({ sfc }) => {
      const { descriptor } = sfc.parse(SOURCE, { filename })
      dropTitles(descriptor.template.ast.children[0])
      return sfc.compileScript(descriptor, { id: ID, inlineTemplate: true }).content
    })
  })

  test("takes over for syntax that only Babel's plugins read", (t) => {
    t.mock.method(console, 'warn', () => {})
    const options = { id: ID, babelParserPlugins: ['doExpressions'] }
    assertSame(({ sfc }) => sfc.compileScript(sfc.parse('<script setup>const a = do { 1 }</script>').descriptor, options).content)
  })

  test('gives one notice', () => {
    const script = `const { compileTemplate } = require('vueloce/compiler-sfc')
      for (const source of ['<a/>', '<b/>']) compileTemplate({ source, id: 'a', filename: 'a.vue', compilerOptions: { nodeTransforms: [() => {}] } })
      console.log(hasOfficial())`
    assert.deepEqual(runAlone(script), { printed: 'true', notices: 1 })
  })

  test('is not loaded for a tree that was only read, an idle directive transform, or an import of every export', () => {
    const script = `import('vueloce/compiler-sfc').then(({ parse, compileTemplate }) => {
        const { ast } = parse('<template><p v-other /></template>').descriptor.template
        const compilerOptions = { directiveTransforms: { t() {} } }
        const { code } = compileTemplate({ source: '', ast, id: ast.children[0].tag, filename: 'a.vue', compilerOptions })
        console.log(code.includes('"other"'), hasOfficial())
      })`
    assert.deepEqual(runAlone(script), { printed: 'true false', notices: 0 })
  })

  test('has no export that the drop-in lacks', async () => {
    const names = Object.keys(await import('vueloce/compiler-sfc'))
    assert.deepEqual(Object.keys(official.sfc).filter((name) => !names.includes(name)), [])
  })

  test("lends its tools for Babel's trees", () => {
    const text = new sfc.MagicString('a + b')
    sfc.walkIdentifiers(sfc.babelParse('a + b').program, (node) => text.appendLeft(node.start, '$'))
    assert.equal(text.toString(), '$a + $b')
  })
})

describe('vueloce/register', () => {
  const REGISTER = ['--require', 'vueloce/register']

  test('answers for both names, and loads nothing before it is asked', () => {
    const script = `const early = Object.keys(require.cache).some((file) => file.endsWith('.node'))
      const ours = require('vueloce/compiler-sfc')
      console.log(early, require('vue/compiler-sfc') === ours, require('@vue/compiler-sfc') === ours, hasOfficial())`
    assert.equal(runAlone(script, REGISTER).printed, 'false true true false')
  })

  test('leaves another version of Vue alone, and says so', (t) => {
    const project = new Project(t, {
      'node_modules/vue/package.json': '{ "version": "3.6.0" }',
      'node_modules/vue/compiler-sfc.js': 'exports.version = "own"',
    })
    const args = ['--require', require.resolve('vueloce/register'), '-p', 'require("vue/compiler-sfc").version']
    const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: project.folder, encoding: 'utf8' })
    assert.equal(stdout, 'own\n')
    assert.match(stderr, /vue 3\.6\.0 keeps its own compiler/)
  })

  test('leaves the official compiler in reach of a hand-over', () => {
    const script = `const nodeTransforms = [(node) => { if (node.tag) node.tag = 'b' }]
      console.log(require('vue/compiler-sfc').compileTemplate({ source: '<a/>', id: 'a', filename: 'a.vue', compilerOptions: { nodeTransforms } }).code)`
    assert.match(runAlone(script, ['--import', 'vueloce/register']).printed, /_createElementBlock\("b"\)/)
  })
})
