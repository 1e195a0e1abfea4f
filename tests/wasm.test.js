// What is special to the WebAssembly build. scripts/test.js also runs the compiler's other tests through it.
const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { describe, test } = require('node:test')
const { ADDON, COMMAND, WASM_FILE, findNative, platform } = require('../lib/binaries.js')
const { Project, ROOT } = require('./support/project.js')

process.env.VUELOCE_WASM = '1'
const { compile, compileMany } = require('vueloce')

const OPTIONS = { filename: 'A.vue' }
const withPredicate = (isCustomElement) => ({ ...OPTIONS, template: { compilerOptions: { isCustomElement } } })

test('the addon is not loaded', () => {
  assert.match(compile('<template><p /></template>', OPTIONS).code, /"p"/)
  assert.equal(require.cache[findNative(ADDON)], undefined)
})

test('text crosses unchanged', () => {
  const { code, styles } = compile('<script>// \uFEFF é 中 🦊\r\nexport default {}</script><style>/* 🦊 */</style>', OPTIONS)
  assert.ok(code.includes('// \uFEFF é 中 🦊\r\n'))
  assert.equal(styles[0].code, '/* 🦊 */')
})

test("a user's function may compile something that makes the memory grow", () => {
  const large = `<template><p>${'word '.repeat(8_000_000)}</p></template>`
  const isCustomElement = (tag) => compile(large, OPTIONS).code.length > large.length / 2 && tag === 'x-é'
  const { code } = compile('<template><x-é /><Other /></template>', withPredicate(isCustomElement))
  assert.match(code, /_createElementVNode\("x-é"/)
  assert.match(code, /_resolveComponent\("Other"\)/)
})

test("what a user's function throws comes out as it is", () => {
  const thrown = new Error('mine')
  const fail = () => {
    throw thrown
  }
  assert.throws(() => compile('<template><x-a /></template>', withPredicate(fail)), thrown)
})

test('imported types are found through links and tsconfig.json, and edits are noticed', (t) => {
  const project = new Project(t, {
    'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./größen/*"] } }, "include": ["**/*"] }',
    'größen/props.ts': "export type { Props } from './deep/../real'",
    'größen/real.ts': 'export interface Props { size: number }',
    'vendor/kit/index.d.ts': 'export interface Extra { label: string }',
    'node_modules/.keep': '',
  })
  fs.symlinkSync(project.path('vendor/kit'), project.path('node_modules/kit'), 'junction')
  const source = `<script setup lang="ts">
    import type { Props } from '@/props'
    import type { Extra } from 'kit'
    defineProps<Props & Extra>()
    </script>`
  const result = () => compile(source, { filename: project.path('A.vue') })
  assert.match(result().code, /size: \{ type: Number[^]*label: \{ type: String/)
  assert.ok(result().deps.some((file) => path.resolve(file) === project.path('vendor/kit/index.d.ts')))

  project.write({ 'größen/real.ts': 'export interface Props { size: string }' })
  assert.match(result().code, /size: \{ type: String/)
  fs.rmSync(project.path('größen/real.ts'))
  assert.equal(result().errors.length, 1)
})

test('compileMany lets the event loop go on', async () => {
  let hasTurned = false
  setTimeout(() => (hasTurned = true))
  const results = await compileMany(['a', 'b'].map((tag) => ({ filename: `${tag}.vue`, source: `<template><${tag} /></template>` })))
  assert.ok(hasTurned)
  assert.deepEqual(results.map(({ code }) => code.match(/_createElementBlock\("(\w)"/)[1]), ['a', 'b'])
})

/** A copy of the package with the WebAssembly module, and `native` in the place of this platform's binaries. */
function copyOfPackage(t, native = {}) {
  const project = new Project(t)
  for (const [name, text] of Object.entries(native)) project.write({ [`dist/native/${platform}/${name}`]: text })
  fs.cpSync(path.join(ROOT, 'lib'), project.path('lib'), { recursive: true })
  fs.cpSync(WASM_FILE, project.path('dist/vueloce.wasm'))
  return project
}

const node = (project, args, VUELOCE_WASM = '') =>
  spawnSync(process.execPath, args, { cwd: project.folder, encoding: 'utf8', env: { ...process.env, VUELOCE_WASM } })

test('a stack that runs out gives an error, and the next call works', (t) => {
  const script = `const { compile } = require('./lib')
    try {
      compile('<template>' + '<p v-if="a">'.repeat(500) + '</p>'.repeat(500) + '</template>', { filename: 'A.vue' })
    } catch (error) {
      console.log(error.message)
    }
    console.log(compile('<template><b /></template>', { filename: 'A.vue' }).code)`
  const { stdout } = node(copyOfPackage(t), ['--stack-size=80', '--eval', script], '1')
  assert.match(stdout, /^vueloce: WebAssembly stopped.*stack[^]*_createElementBlock\("b"/)
})

describe('where no addon fits', () => {
  const COMPILE_TWICE = ['--print', "require('./lib/compiler-dom.js').compile('<p />').code + require('./lib').compile('<template><b /></template>', { filename: 'A.vue' }).code"]

  for (const [name, native, reason] of [
    ['there is none', {}, `there is no native addon for ${platform}`],
    ['it does not load', { [ADDON]: 'for another system' }, 'the native addon does not load here'],
  ]) {
    test(`because ${name}, WebAssembly takes over with one notice`, (t) => {
      const { stdout, stderr } = node(copyOfPackage(t, native), COMPILE_TWICE)
      assert.match(stdout, /"p"[^]*"b"/)
      assert.match(stderr, new RegExp(`^vueloce: ${reason}.*WebAssembly.*\n$`))
    })
  }

  test('VUELOCE_WASM=1 hides the notice', (t) => {
    const { status, stderr } = node(copyOfPackage(t), COMPILE_TWICE, '1')
    assert.deepEqual([status, stderr], [0, ''])
  })

  test('and there is no module either, the error says how to build', (t) => {
    const project = copyOfPackage(t)
    fs.rmSync(project.path('dist/vueloce.wasm'))
    assert.match(node(project, COMPILE_TWICE).stderr, /no native addon.*npm run setup/)
  })

  test('the command says how to get it', (t) => {
    for (const native of [{}, { [COMMAND]: 'for another system' }]) {
      const { status, stderr } = node(copyOfPackage(t, native), ['lib/bin.js', 'build', 'src'])
      assert.equal(status, 2)
      assert.match(stderr, /has none that runs here[^]*git repository/)
    }
  })
})
