// The tools that are built on Vite, and those that need vueloce/register. Each uses the same counter.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { App, VITE } = require('./support/app.js')
const { eventually, expectStyle, expectText, openPage } = require('./support/browser.js')
const { serveFolder } = require('./support/server.js')

const REGISTER = { NODE_OPTIONS: '--require vueloce/register' }
const PAGE = '<!doctype html><title>Counter</title><div id="app"></div>'
const mount = (file) => `import { createApp } from 'vue'\nimport Root from '${file}'\ncreateApp(Root).mount('#app')`

async function expectCounterToWork(t, folder) {
  const page = await openPage(t, await serveFolder(t, folder))
  // A page from a server has the button before its script has started.
  await eventually(() => page.locator('[id=app], [id=__nuxt]').evaluate((root) => Boolean(root.__vue_app__)), true)
  await expectText(page, '.counter', 'Count 5')
  await page.click('.counter')
  await expectText(page, '.counter', 'Count 6')
  await expectStyle(page, '.counter', 'color', 'rgb(0, 128, 0)')
  assert.deepEqual(page.problems, [])
}

function assertCompiledNatively(app, ...files) {
  for (const file of files) assert.notDeepEqual(app.nativeCalls(file).filter((call) => call !== 'sfc.compileStyle'), [], file)
  assert.doesNotMatch(app.output, /needs Vue's own compiler/)
}

test('Nuxt', async (t) => {
  const app = new App(t, 'counter', {
    files: {
      'package.json': '{ "type": "module" }',
      'nuxt.config.ts': `import * as compiler from 'vueloce/compiler-sfc'
        export default defineNuxtConfig({
          vite: { vue: { compiler } },
          compatibilityDate: '2026-01-01',
          telemetry: false,
          experimental: { payloadExtraction: false },
        })`,
      'app.vue': `<script setup lang="ts">
        import Counter from './Counter.vue'
        const { start = 5 } = defineProps<{ start?: number, since?: Date }>()
        const route = useRoute()
        </script>
        <template><Counter :start /><NuxtLink to="/">At {{ route.path }}</NuxtLink></template>`,
    },
  })
  await app.node(['node_modules/nuxt/bin/nuxt.mjs', 'generate'])
  assertCompiledNatively(app, 'app.vue', 'Counter.vue')
  assert.match(app.read('.output/public/index.html'), /data-v-\w+>Count 5<\/button>.*At \//)
  await expectCounterToWork(t, app.path('.output/public'))
})

test('VitePress', async (t) => {
  const app = new App(t, 'counter', {
    files: {
      '.vitepress/config.mjs': `import * as compiler from 'vueloce/compiler-sfc'\nexport default { vue: { compiler } }`,
      'index.md': `<script setup>\nimport Counter from './Counter.vue'\n</script>\n\n# Counting\n\n<Counter :start="5" />\n`,
    },
  })
  await app.node(['node_modules/vitepress/bin/vitepress.js', 'build'])
  assertCompiledNatively(app, 'index.md', 'Counter.vue')
  assert.match(app.read('.vitepress/dist/index.html'), /Counting.*Count 5/)
  await expectCounterToWork(t, app.path('.vitepress/dist'))
})

test('unplugin-vue-components beside vueloce/vite', async (t) => {
  const app = new App(t, 'counter', {
    files: {
      'vite.config.mjs': `import components from 'unplugin-vue-components/vite'
        import vue from 'vueloce/vite'
        export default { plugins: [vue(), components({ dirs: ['.'], deep: false, dts: false })] }`,
      'index.html': `${PAGE}<script type="module">${mount('./Root.vue')}</script>`,
      'Root.vue': '<script setup lang="ts">const five: number = 5</script><template><Counter :start="five" /></template>',
    },
  })
  await app.node([VITE, 'build'])
  assertCompiledNatively(app, 'Root.vue', 'Counter.vue')
  await expectCounterToWork(t, app.path('dist'))
})

for (const [bundler, mode] of [['webpack', 'production'], ['webpack', 'development'], ['@rspack/core', 'production']]) {
  test(`vue-loader in ${bundler}, for ${mode}`, async (t) => {
    const app = new App(t, 'counter', {
      files: {
        'build.js': `const { VueLoaderPlugin } = require('vue-loader')
          const bundler = require('${bundler}')
          const flags = { __VUE_OPTIONS_API__: true, __VUE_PROD_DEVTOOLS__: false, __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: false }
          const rules = [
            { test: /\\.vue$/, loader: 'vue-loader' },
            { test: /\\.css$/, use: ['vue-style-loader', 'css-loader'], type: 'javascript/auto' },
          ]
          const plugins = [new VueLoaderPlugin(), new bundler.DefinePlugin(flags)]
          const settings = { mode: '${mode}', devtool: 'source-map', optimization: { minimize: false } }
          bundler({ ...settings, entry: './main.js', module: { rules }, plugins }, (error, stats) => {
            if (error || stats.hasErrors()) throw error ?? new Error(stats.toString())
          })`,
        'main.js': mount('./Root.vue'),
        'Root.vue': `<script>import Counter from './Counter.vue'\nexport default { components: { Counter } }</script>
          <template><Counter :start="5" /></template>`,
        'dist/index.html': `${PAGE}<script src="main.js"></script>`,
      },
    })
    await app.node(['build.js'], REGISTER)
    assertCompiledNatively(app, 'Root.vue', 'Counter.vue')
    await expectCounterToWork(t, app.path('dist'))
  })
}

test('Jest', async (t) => {
  const app = new App(t, 'counter', {
    files: {
      'jest.config.json': JSON.stringify({ transform: { '\\.vue$': '@vue/vue3-jest' }, cache: false, watchman: false }),
      'babel.config.json': JSON.stringify({ presets: [['@babel/preset-env', { targets: { node: 'current' } }]] }),
      'Root.vue': `<script src="./root.js"></script>
        <template lang="pug">
        Counter(:class="$style.big" :start="start")
        </template>
        <style module lang="scss">$size: 2em; .big { font-size: $size }</style>`,
      'root.js': `import Counter from './Counter.vue'\nexport default { components: { Counter }, data: () => ({ start: 5 }) }`,
      'root.spec.js': `const { createSSRApp } = require('vue')
        const { renderToString } = require('vue/server-renderer')
        test('renders', async () => {
          expect(await renderToString(createSSRApp(require('./Root.vue').default))).toMatch(/class="counter big".*>Count 5</)
        })`,
    },
  })
  await app.node(['node_modules/jest/bin/jest.js'], REGISTER)
  assert.match(app.output, /1 passed/)
  assertCompiledNatively(app, 'Root.vue', 'Counter.vue')
})
