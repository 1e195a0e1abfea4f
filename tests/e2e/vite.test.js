// One app, through each way of using vueloce with Vite.
const assert = require('node:assert/strict')
const { describe, test } = require('node:test')
const { App, VITE, VITE_DEV } = require('./support/app.js')
const { eventually, expectStyle, expectText, openPage } = require('./support/browser.js')
const { serveFolder } = require('./support/server.js')

const OWN_PLUGIN = `import vue from 'vueloce/vite'
export default { plugins: [vue()] }`
const DROP_IN = `import vue from '@vitejs/plugin-vue'
import * as compiler from 'vueloce/compiler-sfc'
export default { plugins: [vue({ compiler })] }`

const ROUTES = {
  'vueloce/vite on Vite 8': { config: OWN_PLUGIN, calls: ['compileBody'] },
  'vueloce/vite on Vite 7': { config: OWN_PLUGIN, calls: ['compileBody'], aliases: { vite: 'vite7' } },
  'plugin-vue with vueloce/compiler-sfc': { config: DROP_IN, calls: ['sfc.compileScript'] },
}

test("TypeScript accepts the drop-in as plugin-vue's compiler", async (t) => {
  const app = new App(t, undefined, { files: { 'vite.config.mts': DROP_IN } })
  await app.node(['node_modules/typescript/bin/tsc', '--strict', '--noEmit', '--skipLibCheck', '--module', 'nodenext', '--types', 'node', 'vite.config.mts'])
})

async function fillBasket(page) {
  await page.fill('input', 'Ada')
  await page.click('button')
  await expectText(page, '.name', 'For Ada')
  await expectText(page, 'button', 'Apples: 2')
  await expectText(page, 'output', '6 €')
  await expectStyle(page, 'h1', 'color', 'rgb(0, 128, 0)')
  await expectStyle(page, 'button', 'color', 'rgb(0, 0, 0)') // The child is out of the style's scope.
}

async function visitAbout(page) {
  await page.click('a')
  await expectText(page, '.about', 'Since 1999')
  await eventually(() => page.locator('img').evaluate((image) => image.naturalWidth), 12)
}

for (const [name, { config, calls, aliases }] of Object.entries(ROUTES)) {
  const createApp = (t) => new App(t, 'shop', { files: { 'vite.config.mjs': config }, aliases })

  describe(name, () => {
    test('the production bundle runs', async (t) => {
      const app = createApp(t)
      await app.node([VITE, 'build'])
      assert.deepEqual(app.nativeCalls('src/Basket.vue'), calls)
      assert.doesNotMatch(app.output, /vueloce\]/)

      const page = await openPage(t, await serveFolder(t, app.path('dist')))
      await fillBasket(page)
      await visitAbout(page)
      assert.deepEqual(page.problems, [])
    })

    test('the dev server', async (t) => {
      const app = createApp(t)
      const page = await openPage(t, await app.serve(VITE_DEV))
      await fillBasket(page)
      await page.evaluate(() => (globalThis.sameDocument = true))

      await t.test('a template edit keeps state', async () => {
        await app.edit('src/Basket.vue', '<h1>Basket', '<h1>Trolley')
        await expectText(page, 'h1', 'Trolley')
        await expectText(page, '.name', 'For Ada')
      })

      await t.test('a style edit keeps state', async () => {
        await app.edit('src/Basket.vue', 'rgb(0, 128, 0)', 'rgb(0, 0, 255)')
        await expectStyle(page, 'h1', 'color', 'rgb(0, 0, 255)')
        await expectText(page, '.name', 'For Ada')
      })

      await t.test('an edited type file updates its users', async () => {
        assert.doesNotMatch(await page.textContent('.declared'), /unit/)
        await app.edit('src/types.ts', 'label: string', 'label: string\n  unit?: string')
        await eventually(async () => (await page.textContent('.declared')).includes('unit'), true)
        await expectText(page, '.name', 'For Ada')
      })

      await t.test('a script edit runs setup again', async () => {
        await app.edit('src/Basket.vue', 'ref<number>(1)', 'ref<number>(10)')
        await expectText(page, 'button', 'Apples: 10')
      })

      await t.test('the template can start to use an import', async () => {
        await app.edit('src/Basket.vue', 'euros(total)', 'dollars(total)')
        await expectText(page, 'output', '$30')
      })

      await t.test('an edited import runs setup again', async () => {
        await app.edit('src/format.ts', '`$${amount}`', '`USD ${amount}`')
        await expectText(page, 'output', 'USD 30')
        assert.deepEqual(page.problems, [])
      })

      await t.test('an error is shown with its place, until it is mended', async () => {
        await app.edit('src/Basket.vue', '<h1>Trolley', '<h1 v-else>Trolley')
        assert.match(await page.textContent('vite-error-overlay .file'), /Basket\.vue:11:[23]/)
        assert.match(await page.textContent('vite-error-overlay .frame'), /<h1 v-else>/)
        await app.edit('src/Basket.vue', '<h1 v-else>Trolley', '<h1>Mended')
        await expectText(page, 'h1', 'Mended')
        assert.equal(await page.locator('vite-error-overlay').count(), 0)
      })

      await visitAbout(page)
      assert.equal(await page.evaluate(() => globalThis.sameDocument), true)
    })
  })
}
