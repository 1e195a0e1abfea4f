// What vueloce/vite does beyond the app of vite.test.js.
const assert = require('node:assert/strict')
const { describe, test } = require('node:test')
const { TraceMap, originalPositionFor } = require('@jridgewell/trace-mapping')
const { Project } = require('../support/project.js')
const { App, VITE, VITE_DEV } = require('./support/app.js')
const { eventually, expectStyle, expectText, openPage } = require('./support/browser.js')
const { serveFolder } = require('./support/server.js')

const config = (options = '', rest = '', from = 'vueloce/vite') => `import vue from '${from}'\nexport default { plugins: [vue(${options})], ${rest} }`

async function expectBlocksToWork(page) {
  await page.click('#external')
  await page.click('#pug')
  const texts = { decorated: 'decorated', external: 'External 1', jsx: 'from JSX', pug: 'Pug 1', note: 'First note', raw: '<script' }
  for (const [id, text] of Object.entries(texts)) await expectText(page, `#${id}`, text)
  const colors = { badge: 1, external: 2, modules: 3, pug: 0 }
  for (const [id, red] of Object.entries(colors)) await expectStyle(page, `#${id}`, 'color', `rgb(${red}, 0, 0)`)
  await expectStyle(page, '#modules', 'font-weight', '900')
}

/** The line of the source that the first `text` in a bundle comes from. */
function originalLine(code, map, text) {
  const lines = code.slice(0, code.indexOf(text)).split('\n')
  const traced = new TraceMap(map)
  const { source, line } = originalPositionFor(traced, { line: lines.length, column: lines.at(-1).length })
  return traced.sourcesContent[traced.resolvedSources.indexOf(source)].split('\n')[line - 1].trim()
}

/** Builds `entry` for the server, and gives the HTML and the modules that it used. */
async function renderOnServer(app, entry) {
  app.write({
    'server.mjs': `import { createSSRApp } from 'vue'
      import { renderToString } from 'vue/server-renderer'
      import Root from './${entry}'
      const context = {}
      const html = await renderToString(createSSRApp(Root), context)
      console.log(JSON.stringify({ html, modules: [...context.modules] }))`,
  })
  await app.node([VITE, 'build', '--ssr', 'server.mjs'])
  await app.node(['dist/server.mjs'])
  return JSON.parse(app.output.trim().split('\n').at(-1))
}

for (const vite of ['vite', 'vite7']) {
  const createApp = (t, name, files) => new App(t, name, { files, aliases: { vite } })

  describe(vite === 'vite' ? 'Vite 8' : 'Vite 7', () => {
    test('every kind of block, in a build with maps', async (t) => {
      const app = createApp(t, 'blocks')
      await app.node([VITE, 'build', '--minify', 'false'])
      const page = await openPage(t, await serveFolder(t, app.path('dist')))
      await expectBlocksToWork(page)
      assert.deepEqual(page.problems, [])

      const bundle = `dist/assets/${app.list('dist/assets').find((name) => name.endsWith('.js'))}`
      const [code, map] = [app.read(bundle), app.read(`${bundle}.map`)]
      assert.equal(originalLine(code, map, 'slice(0, 7)'), '<p id="raw">{{ raw.slice(0, 7) }}</p>')
      assert.match(originalLine(code, map, 'target.label'), /^const named/)
    })

    test('every kind of block, edited in the dev server', async (t) => {
      const app = createApp(t, 'blocks')
      const page = await openPage(t, await app.serve(VITE_DEV))
      await expectBlocksToWork(page)

      await app.edit('external.html', 'External', 'Outside')
      await expectText(page, '#external', 'Outside 1')
      await app.edit('external.css', 'rgb(2,', 'rgb(20,')
      await expectStyle(page, '#external', 'color', 'rgb(20, 0, 0)')
      await app.edit('external.ts', 'count: 0', 'count: 7')
      await expectText(page, '#external', 'Outside 7')
      await app.edit('Jsx.vue', '{props.text}', '{props.text}!')
      await expectText(page, '#jsx', 'from JSX!')
      await app.edit('Modules.vue', 'rgb(3,', 'rgb(30,')
      await expectStyle(page, '#modules', 'color', 'rgb(30, 0, 0)')
      await app.edit('Modules.vue', '<note>', '<style scoped>p { font-style: italic }</style><note>')
      await expectStyle(page, '#modules', 'font-style', 'italic')
      await app.edit('Modules.vue', '<style scoped>p { font-style: italic }</style>', '')
      await expectStyle(page, '#modules', 'font-style', 'normal')
      await app.edit('Badge.ce.vue', 'rgb(1,', 'rgb(10,')
      await expectStyle(page, '#badge', 'color', 'rgb(10, 0, 0)')
      await expectText(page, '#pug', 'Pug 1')
      await app.edit('App.vue', "import raw from './Pug.vue?raw'", "const raw = 'gone'")
      await expectText(page, '#raw', 'gone')
      await page.click('#pug')
      await app.edit('Pug.vue', 'Pug {{', 'Jade {{')
      await expectText(page, '#pug', 'Jade 1')
      assert.deepEqual(page.problems, [])
    })

    test('the dev server keeps to server.fs', async (t) => {
      const outside = new Project(t, { 'secret.css': '.secret {}', 'Secret.vue': '<template>a</template><style>.secret {}</style>' })
      const app = createApp(t, 'counter', { 'vite.config.mjs': config(), '.env': '.secret {}', 'open.css': '.open {}' })
      const url = await app.serve(VITE_DEV)
      const get = async (file, query) => (await fetch(`${url}@fs${file}?vue&type=style&index=0${query}&lang.css`)).text()

      assert.match(await get(app.path('open.css'), '&src=true'), /\.open \{/)
      assert.match(await get(app.path('Counter.vue'), ''), /\.counter \{/)
      for (const [file, query] of [[outside.path('secret.css'), '&src=true'], [outside.path('Secret.vue'), ''], [app.path('.env'), '&src=true']]) {
        assert.doesNotMatch(await get(file, query), /\.secret \{/, file)
      }
    })
  })
}

test('a page that starts with an error in a type file recovers when that is mended', async (t) => {
  const app = new App(t, 'shop', { files: { 'vite.config.mjs': config(), 'src/types.ts': 'export {}' } })
  const page = await openPage(t, await app.serve(VITE_DEV))
  assert.match(await page.textContent('vite-error-overlay .file'), /Stepper\.vue:4:/)
  await app.edit('src/types.ts', 'export {}', 'export interface StepperProps { label: string }')
  await expectText(page, 'button', 'Apples: 1')
})

test('a build in watch mode follows type files', async (t) => {
  const app = new App(t, 'shop', { files: { 'vite.config.mjs': config('', "build: { ssr: 'src/Stepper.vue' }") } })
  const hasBuilt = (times) => eventually(() => app.output.match(/built in/g)?.length >= times, true)
  app.start([VITE, 'build', '--watch'])
  await hasBuilt(1)
  await app.edit('src/types.ts', 'label: string', 'label: string, added: boolean')
  await hasBuilt(2)
  assert.match(app.read('dist/Stepper.mjs'), /added: \{ type: Boolean/)
})

test('the dev server maps styles into the component, also with a byte-order mark and CRLF', async (t) => {
  const source = '\uFEFF<template>名</template>\r\n<style scoped lang="scss">\r\n.a {\r\n  .b { top: 0 }\r\n}\r\n</style>'
  const app = new App(t, undefined, { files: { 'vite.config.mjs': config('', 'css: { devSourcemap: true }'), 'Root.vue': source } })
  const url = await app.serve(VITE_DEV)
  const [request] = /Root\.vue\?vue[^"]+/.exec(await (await fetch(`${url}Root.vue`)).text())
  const css = await (await fetch(url + request, { headers: { accept: 'text/css' } })).text()
  assert.equal(originalLine(css, atob(/base64,(\S+)/.exec(css)[1]), 'top'), '.b { top: 0 }')
})

test('a server build renders what plugin-vue renders, scope ids included', async (t) => {
  const results = []
  for (const from of ['vueloce/vite', '@vitejs/plugin-vue']) {
    const app = new App(t, 'shop', { files: { 'vite.config.mjs': config('', '', from) } })
    results.push(await renderOnServer(app, 'src/Basket.vue'))
  }
  assert.deepEqual(results[0], results[1])
  assert.match(results[0].html, /<h1 data-v-\w{8}>Basket/)
  assert.deepEqual(results[0].modules, ['src/Basket.vue', 'src/Stepper.vue'])
})

test('options that another plugin sets through `api` count, and a transform goes to the official compiler', async (t) => {
  const app = new App(t, undefined, {
    files: {
      'vite.config.mjs': `import vue from 'vueloce/vite'
        const dropTestIds = (node) => { if (node.props) node.props = node.props.filter(({ name }) => name !== 'data-test') }
        function configResolved({ plugins }) {
          const { api } = plugins.find(({ name }) => name === 'vite:vue')
          api.include = [api.include, '**/*.part']
          api.options = { ...api.options, template: { compilerOptions: { nodeTransforms: [dropTestIds] } } }
        }
        export default { plugins: [vue({ features: { componentIdGenerator: (path) => path.replace('.', '-') } }), { name: 'other', configResolved }] }`,
      'Root.vue': `<script setup>import Child from './Child.part'</script><template><p data-test="a"><Child /></p></template>`,
      'Child.part': '<template><b data-test="b" /></template><style scoped>b { top: 0 }</style>',
    },
  })
  assert.equal((await renderOnServer(app, 'Root.vue')).html, '<p><b data-v-Child-part></b></p>')
  assert.equal(app.output.match(/The option nodeTransforms needs Vue's own compiler/g).length, 1)
})

test('an empty TypeScript block lets the template have types', async (t) => {
  const files = { 'vite.config.mjs': config(), 'Root.vue': '<script setup lang="ts"></script><template><p>{{ ($attrs.a as string) ?? 1 }}</p></template>' }
  assert.equal((await renderOnServer(new App(t, undefined, { files }), 'Root.vue')).html, '<p>1</p>')
})

test('another version of Vue gets a warning', async (t) => {
  const files = { 'old/node_modules/vue/package.json': '{ "version": "3.4.0" }', 'old/main.js': '', 'old/vite.config.mjs': config() }
  const app = new App(t, undefined, { files })
  await app.node([VITE, 'build', 'old', '--ssr', 'main.js'])
  assert.match(app.output, /has Vue 3\.4\.0, but/)
})

test('a build names the place of an error', async (t) => {
  const cases = [
    ['<script setup>\nconst = 1\n</script>', /Root\.vue:2:6/],
    ['<template>\n  <p v-for="" />\n</template>', /Root\.vue:2:5/],
    ['<template src="./missing.html" />', /missing\.html/],
  ]
  for (const [source, place] of cases) {
    const app = new App(t, undefined, { files: { 'vite.config.mjs': config(), 'Root.vue': source } })
    assert.equal(await app.tryNode([VITE, 'build', '--ssr', 'Root.vue']), 1)
    assert.match(app.output, place)
  }
})
