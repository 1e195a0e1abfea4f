// The limits that docs/reliability.md states, on each kind of thread.
const assert = require('node:assert/strict')
const { execFileSync } = require('node:child_process')
const { once } = require('node:events')
const { describe, test } = require('node:test')
const { Worker } = require('node:worker_threads')
const { compile, compileMany } = require('vueloce')
const { DEEP, LONG } = require('../bench/shapes.js')

const MEGABYTE = 2 ** 20
const MODES = [{ isProd: true }, { ssr: true }, { vue: 2 }].map((mode) => ({ ...mode, filename: 'Large.vue', sourceMap: true }))
const NOT_IN_VUE_2 = ['awaits', 'models on a component']

const outputOf = ({ code, styles }) => code + styles.map((style) => style.code).join('')
const messagesOf = ({ errors }) => errors.map(({ message }) => message)

describe('20,000', () => {
  for (const [name, shape] of Object.entries(LONG)) {
    test(name, () => {
      const source = shape(20_000)
      for (const options of MODES.filter(({ vue }) => vue !== 2 || !NOT_IN_VUE_2.includes(name))) {
        const result = compile(source, options)
        assert.deepEqual(messagesOf(result), [])
        assert.ok(outputOf(result).includes('19999'), 'the last item is missing')
        assert.ok(outputOf(result).length < 30 * source.length + 8 * MEGABYTE, 'the output is out of proportion')
      }
    })
  }
})

const nested = (depth) => Object.values(DEEP).map((shape) => shape(depth))

const IN_WORKER = `
  const { parentPort, workerData: { entry, sources, options } } = require('node:worker_threads')
  parentPort.postMessage(sources.map((source) => ({ errors: require(entry).compile(source, options).errors })))`

const IN_PROCESS = `
  const { entry, sources, options } = JSON.parse(fs.readFileSync(0))
  JSON.stringify(sources.map((source) => ({ errors: require(entry).compile(source, options).errors })))`

const THREADS = {
  'on the main thread': (sources, options) => sources.map((source) => compile(source, options)),
  'in compileMany': (sources, options) => compileMany(sources.map((source) => ({ filename: 'Deep.vue', source })), options),
  async 'in a worker'(sources, options) {
    const worker = new Worker(IN_WORKER, { eval: true, workerData: { entry: require.resolve('vueloce'), sources, options } })
    return (await once(worker, 'message'))[0]
  },
  // Its calls use JavaScript's stack, which is smallest on the main thread.
  'in WebAssembly'(sources, options) {
    const input = JSON.stringify({ entry: require.resolve('vueloce'), sources, options })
    return JSON.parse(execFileSync(process.execPath, ['-p', IN_PROCESS], { input, env: { VUELOCE_WASM: '1' }, maxBuffer: Infinity }))
  },
}

for (const [where, compileAll] of Object.entries(THREADS)) {
  test(`nesting ${where}: 500 levels compile, and 30,000 are an error`, async () => {
    for (const options of MODES) {
      const [allowed, refused] = await Promise.all([500, 30_000].map((depth) => compileAll(nested(depth), options)))
      for (const [index, name] of Object.keys(DEEP).entries()) {
        assert.deepEqual(messagesOf(allowed[index]), [], name)
        assert.match(messagesOf(refused[index])[0], /nest.* deep/, name)
      }
    }
  })
}

test('64 MB of source compile', () => {
  const lines = (line) => line.repeat((22 * MEGABYTE) / line.length)
  const text = 'word '.repeat(200)
  const source = `<script setup>${lines(`log('${text}')\n`)}</script>
    <template>${lines(`<p :id="a">${text}</p>\n`)}</template>
    <style scoped>${lines(`p { content: '${text}' }\n`)}</style>`
  const result = compile(source, { filename: 'Large.vue' })
  assert.deepEqual(result.errors, [])
  assert.ok(outputOf(result).length > 64 * MEGABYTE)
})

test('more than 256 MB are refused', () => {
  assert.match(messagesOf(compile(' '.repeat(256 * MEGABYTE + 1), MODES[0]))[0], /larger than 256 MiB/)
})

test('slots that would multiply into too much code for the server are refused', () => {
  const source = `<template>${'<Item>'.repeat(500)}${'<p :id="a" />'.repeat(20_000)}${'</Item>'.repeat(500)}</template>`
  assert.deepEqual(compile(source, { filename: 'Wide.vue' }).errors, [])
  assert.match(messagesOf(compile(source, { filename: 'Wide.vue', ssr: true })).join(), /too much code for the server/)
})

test('a directive that is repeated on one element does not nest', () => {
  const loops = Array.from({ length: 5000 }, (_, index) => `v-for.n${index}="a in list${index}"`)
  const { code } = compile(`<template><p ${loops.join(' ')} /></template>`, { filename: 'Loops.vue' })
  assert.deepEqual(code.match(/list\d+/g), ['list4999'])
})

test('20,000 mistakes give 20,000 errors', () => {
  const mistakes = ['<p v-else-if="a" key="same" />', '</i>', '<p :a="(" />', '<p v-for />']
  for (const mistake of mistakes) {
    const { errors } = compile(`<template><p v-if="a" key="same" />${mistake.repeat(20_000)}</template>`, MODES[0])
    assert.equal(errors.length, 20_000, mistake)
  }
})
