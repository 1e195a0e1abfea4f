// The addon on many threads at once. These also run under ThreadSanitizer.
const assert = require('node:assert/strict')
const { execFileSync } = require('node:child_process')
const { once } = require('node:events')
const { test } = require('node:test')
const { Worker } = require('node:worker_threads')
const { compile, compileMany } = require('vueloce')
const { LONG } = require('../bench/shapes.js')
const { Project } = require('./support/project.js')

const SOURCE = LONG.components(300)
const OPTIONS = { filename: 'List.vue', sourceMap: true }

/** `work` runs in a new thread, and gets vueloce, `data` and a function that posts a message. */
function startWorker(work, data) {
  const code = `const { parentPort, workerData } = require('node:worker_threads')
    ;(${work})(require(${JSON.stringify(require.resolve('vueloce'))}), workerData, (message) => parentPort.postMessage(message))`
  return new Worker(code, { eval: true, workerData: data })
}

test('several workers compile at once', async () => {
  const work = async ({ compile, compileMany }, { source, options }, post) => {
    const batch = compileMany(Array(20).fill({ ...options, source }), options)
    const own = Array.from({ length: 20 }, () => compile(source, options))
    post([...new Set([...own, ...(await batch)].map(({ code }) => code))])
  }
  const answers = Array.from({ length: 4 }, () => once(startWorker(work, { source: SOURCE, options: OPTIONS }), 'message'))
  for (const [codes] of await Promise.all(answers)) assert.deepEqual(codes, [compile(SOURCE, OPTIONS).code])
})

test('the addon stays loaded after the only worker that used it has ended', { skip: process.platform !== 'linux' }, () => {
  const inWorker = `require(${JSON.stringify(require.resolve('vueloce'))})`
  const script = `new (require('node:worker_threads').Worker)(${JSON.stringify(inWorker)}, { eval: true })
    .on('exit', () => console.log(require('node:fs').readFileSync('/proc/self/maps', 'utf8')))`
  assert.match(execFileSync(process.execPath, ['-e', script], { encoding: 'utf8' }), /vueloce\.node/)
})

const ENDLESS_WORK = {
  'while it compiles': ({ compile }, source, post) => {
    for (post('busy'); ; ) compile(source, { filename: 'A.vue' })
  },
  "inside the user's function": ({ compile }, source, post) => {
    const isCustomElement = () => {
      for (post('busy'); ; );
    }
    compile(source, { filename: 'A.vue', template: { compilerOptions: { isCustomElement } } })
  },
  'while compileMany runs': async ({ compileMany }, source, post) => {
    for (;;) await Promise.all([compileMany(Array(50).fill({ filename: 'A.vue', source })), post('busy')])
  },
}
for (const [when, work] of Object.entries(ENDLESS_WORK)) {
  test(`a worker can be ended ${when}`, async () => {
    const expected = compile(SOURCE, OPTIONS)
    for (let round = 0; round < 5; round++) {
      const worker = startWorker(work, SOURCE)
      await once(worker, 'message')
      assert.equal(await worker.terminate(), 1)
    }
    assert.deepEqual(await compileMany([{ ...OPTIONS, source: SOURCE }], OPTIONS), [expected])
  })
}

test("a user's function that calls the compiler without end overflows JavaScript's stack, not ours", async () => {
  const work = ({ compile }, _, post) => {
    const options = { filename: 'A.vue', template: { compilerOptions: { isCustomElement: again } } }
    function again() {
      return compile('<template><my-tag /></template>', options)
    }
    try {
      again()
    } catch (error) {
      post(error.name)
    }
  }
  assert.deepEqual(await once(startWorker(work), 'message'), ['RangeError'])
})

test('batches that run at once share type files, and see each edit', async (t) => {
  const project = new Project(t, { 'tsconfig.json': '{}', 'index.ts': "export * from './props'", 'env.d.ts': 'interface Global { all: 1 }' })
  const source = `<script setup lang="ts">import type { Props } from './index'; defineProps<Props & Global>()</script>`
  const files = Array.from({ length: 50 }, (_, index) => ({ filename: project.path(`${index}.vue`), source }))
  for (let edit = 0; edit < 10; edit++) {
    project.write({ 'props.ts': `export interface Props { edit${edit}: 1 }` })
    const batches = [compileMany(files), compileMany(files), [compile(source, { filename: files[0].filename })]]
    for (const { code } of (await Promise.all(batches)).flat()) assert.match(code, new RegExp(`edit${edit}: .*\\s*all: `))
  }
})
