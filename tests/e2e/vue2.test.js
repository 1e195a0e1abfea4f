// One Vue 2 app, through Vite and through webpack. Their packages are in tests/e2e/vue2, apart from Vue 3's.
const assert = require('node:assert/strict')
const path = require('node:path')
const { test } = require('node:test')
const { App, VITE, VITE_DEV } = require('./support/app.js')
const { eventually, expectStyle, expectText, openPage } = require('./support/browser.js')
const { serveFolder } = require('./support/server.js')

const packages = path.join(__dirname, 'vue2/node_modules')

const VITE_CONFIG = `import vue from '@vitejs/plugin-vue2'
import * as compiler from 'vueloce/vue2/compiler-sfc'
export default { plugins: [vue({ compiler })] }`

const webpackBuild = (mode) => `const { VueLoaderPlugin } = require('vue-loader')
const rules = [
  { test: /\\.vue$/, loader: 'vue-loader', options: { compiler: require('vue-template-compiler') } },
  { test: /\\.css$/, use: ['vue-style-loader', 'css-loader'] },
  { test: /\\.svg$/, type: 'asset/resource' },
]
const settings = { mode: '${mode}', devtool: 'source-map', optimization: { minimize: false } }
require('webpack')({ ...settings, entry: './src/main.mjs', module: { rules }, plugins: [new VueLoaderPlugin()] }, (error, stats) => {
  if (error || stats.hasErrors()) throw error ?? new Error(stats.toString())
})`

// The official compiler would never call the handler for Enter, so this also shows who compiled the template.
async function addAndPickTask(page) {
  await expectText(page, '.hint', 'Pick one')
  await page.fill('input', ' bread ')
  await page.press('input', 'Enter')
  await expectText(page, 'li', 'BREAD')
  await page.click('li')
  await expectText(page, 'output', 'Picked bread')
  await expectStyle(page, 'h1', 'color', 'rgb(0, 128, 0)')
  await expectStyle(page, 'li', 'color', 'rgb(0, 0, 0)') // The child is out of the style's scope.
  await expectStyle(page, 'li', 'font-weight', '700')
  await expectStyle(page, 'ul', 'padding-left', '10px')
  await eventually(() => page.locator('img').evaluate((image) => image.naturalWidth), 12)
}

async function expectBundleToRun(t, app) {
  assert.ok(app.nativeCalls('src/TaskList.vue').includes('vue2.compileScriptSetup'))
  assert.doesNotMatch(app.output, /vueloce\]/)
  const page = await openPage(t, await serveFolder(t, app.path('dist')))
  await addAndPickTask(page)
  assert.deepEqual(page.problems, [])
}

test('plugin-vue2 builds the app', async (t) => {
  const app = new App(t, 'vue2', { packages, files: { 'vite.config.mjs': VITE_CONFIG } })
  await app.node([VITE, 'build'])
  await expectBundleToRun(t, app)
})

test('plugin-vue2 serves the app, and a template edit keeps its state', async (t) => {
  const app = new App(t, 'vue2', { packages, files: { 'vite.config.mjs': VITE_CONFIG } })
  const page = await openPage(t, await app.serve(VITE_DEV))
  await addAndPickTask(page)
  await app.edit('src/App.vue', ':text="picked"', ':text="picked + \'!\'"')
  await expectText(page, 'output', 'Picked bread!')
  assert.deepEqual(page.problems, [])
})

for (const mode of ['production', 'development']) {
  test(`vue-loader 15 builds the app for ${mode}`, async (t) => {
    const files = { 'build.js': webpackBuild(mode), 'dist/index.html': '<div id="app"></div><script src="main.js"></script>' }
    const app = new App(t, 'vue2', { packages, files })
    await app.node(['--require', 'vueloce/register', 'build.js'], { NODE_ENV: mode })
    await expectBundleToRun(t, app)
  })
}
