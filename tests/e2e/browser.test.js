// vueloce/browser in Chromium.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { DEEP } = require('../../bench/shapes.js')
const { Project, ROOT } = require('../support/project.js')
const { App, VITE, VITE_DEV } = require('./support/app.js')
const { expectText, openPage } = require('./support/browser.js')
const { serveFolder } = require('./support/server.js')

// What Node gives by the same name, through the addon.
const native = require('../../lib/browser.js')

/** A page with no bundler, whose global `imports` is a promise of the two modules. */
async function openBarePage(t) {
  const project = new Project(t, {
    'index.html': `<div id="app"></div><script>const imports = Promise.all([import('./browser.mjs'), import('./vue.js')])</script>`,
    'browser.mjs': fs.readFileSync(path.join(ROOT, 'dist/browser.mjs')),
    'worker.js': `import { compile, initialize } from './browser.mjs'
      await initialize()
      postMessage(compile('<template><b /></template>', { filename: 'A.vue' }).code)`,
    'vue.js': fs.readFileSync(require.resolve('vue/dist/vue.runtime.esm-browser.js')),
  })
  return openPage(t, await serveFolder(t, project.folder))
}

/** Runs `script(vueloce, Vue, argument)` in the page. */
const inPage = (page, script, argument) => page.evaluate(`imports.then((modules) => (${script})(...modules, ${JSON.stringify(argument)}))`)

test('the bundle has what Node has, and asks to be initialized', async (t) => {
  const page = await openBarePage(t)
  assert.deepEqual(await inPage(page, (vueloce) => Object.keys(vueloce)), Object.keys(native).sort())
  await assert.rejects(inPage(page, ({ compile }) => compile('', { filename: 'A.vue' })), /await initialize\(\)/)
})

test('components compile as they do under Node', async (t) => {
  const page = await openBarePage(t)
  await inPage(page, ({ initialize }) => Promise.all([initialize(), initialize()]))
  const source = fs.readFileSync(path.join(ROOT, 'playground/src/examples/Gauge.vue'), 'utf8')
  for (const mode of [{}, { isProd: true }, { ssr: true }, { vue: 2 }]) {
    const options = { filename: 'Größe.vue', sourceMap: true, ...mode }
    assert.deepEqual(await inPage(page, ({ compile }, _, args) => compile(...args), [source, options]), native.compile(source, options))
  }
})

test('it works in a worker', async (t) => {
  const page = await openBarePage(t)
  const code = await page.evaluate(`new Promise((resolve, reject) =>
    Object.assign(new Worker('worker.js', { type: 'module' }), { onmessage: ({ data }) => resolve(data), onerror: reject }))`)
  assert.match(code, /_createElementBlock\("b"/)
})

test('imported types come from the option `fs`, and are an error without it', async (t) => {
  const [without, withFiles] = await inPage(await openBarePage(t), async ({ compile, initialize }) => {
    await initialize()
    const source = `<script setup lang="ts">import type { Props } from './props'; defineProps<Props>()</script>`
    const files = { '/props.ts': 'export type Props = { size: number }' }
    const fs = { fileExists: (file) => file in files, readFile: (file) => files[file] }
    return [compile(source, { filename: '/A.vue' }), compile(source, { filename: '/A.vue', script: { fs } })]
  })
  assert.match(without.errors[0].message, /\.\/props/)
  assert.match(withFiles.code, /size: \{ type: Number/)
})

test('the deepest nesting that is allowed fits the stack, and deeper gets an error', async (t) => {
  const page = await openBarePage(t)
  await inPage(page, ({ initialize }) => initialize())
  const messagesOf = ({ compile }, _, [source, ssr]) => compile(source, { filename: 'Deep.vue', ssr }).errors.map(({ message }) => message)
  for (const [name, shape] of Object.entries(DEEP)) {
    for (const ssr of [false, true]) {
      assert.deepEqual(await inPage(page, messagesOf, [shape(500), ssr]), [], name)
      assert.match((await inPage(page, messagesOf, [shape(5000), ssr]))[0], /more than 512|nested too deeply/, name)
    }
  }
})

test('a broken template throws, with its place', async (t) => {
  const place = await inPage(await openBarePage(t), async ({ compileToFunction, initialize }, Vue) => {
    await initialize()
    try {
      compileToFunction('<p>\n  {{ 1 + }}</p>', Vue)
    } catch ({ name, loc }) {
      return [name, loc.start.line]
    }
  })
  assert.deepEqual(place, ['SyntaxError', 2])
})

const COUNTER = {
  'index.html': '<div id="app"></div><script type="module" src="./main.js"></script>',
  'main.js': `import * as Vue from 'vue'
    import { compileToFunction, initialize } from 'vueloce/browser'
    customElements.define('x-frame', class extends HTMLElement {})
    initialize().then(() => {
      const render = compileToFunction('<x-frame><button @click="count++">{{ Math.max(count, 0) }} &times;</button></x-frame>', Vue)
      Vue.createApp({ data: () => ({ count: 0 }), render }).mount('#app')
    })`,
  'vite.config.mjs': `import vue from 'vueloce/vite'
    export default { plugins: [vue()], optimizeDeps: { include: ['vueloce/browser'] } }`,
}

for (const [name, start] of Object.entries({
  'under the dev server': (t, app) => app.serve(VITE_DEV),
  'in a build': (t, app) => app.node([VITE, 'build']).then(() => serveFolder(t, app.path('dist'))),
})) {
  test(`a template runs on the runtime-only build of Vue, with Vite, ${name}`, async (t) => {
    const page = await openPage(t, await start(t, new App(t, undefined, { files: COUNTER })))
    await page.click('x-frame button')
    await expectText(page, 'button', '1 ×')
    assert.deepEqual(page.problems, [])
  })
}
