// The playground, built by vueloce/vite and used in Chromium.
const assert = require('node:assert/strict')
const { execFileSync } = require('node:child_process')
const path = require('node:path')
const { test } = require('node:test')
const { Project, ROOT } = require('../support/project.js')
const { VITE } = require('./support/app.js')
const { eventually, expectStyle, openPage } = require('./support/browser.js')
const { serveFolder } = require('./support/server.js')

const SOURCE = `<script setup>
import { ref } from 'vue'
const clicks = ref(40)
</script>
<template>
  <button class="counter" @click="clicks++">🦊 {{ clicks }}</button>
</template>
<style scoped>
.counter { color: rgb(200, 0, 100) }
</style>`

class Playground {
  constructor(page) {
    this.page = page
    this.source = page.getByRole('region', { name: 'Source' })
    this.output = page.getByRole('tabpanel')
    this.preview = page.frameLocator('iframe')
  }

  /** Pastes, since the editor would close each tag and bracket that is typed. */
  async replaceSource(text) {
    await this.source.getByRole('textbox').focus()
    await this.page.keyboard.press('ControlOrMeta+a')
    await this.page.keyboard.insertText(text)
  }

  async typeAtEndOf(line, text) {
    await this.source.locator('.cm-line').nth(line - 1).click()
    await this.page.keyboard.press('End')
    await this.page.keyboard.type(text)
  }

  async read(tab) {
    await this.page.getByRole('tab', { name: tab }).click()
    return this.output.innerText()
  }

  expectInSource(selector, text) {
    return eventually(async () => (await this.source.locator(selector).allTextContents()).join(''), text)
  }

  expectButton(text) {
    return eventually(() => this.preview.locator('button').first().textContent(), text)
  }
}

test('the playground', async (t) => {
  const { folder } = new Project(t)
  execFileSync(process.execPath, [VITE, 'build', '--outDir', folder, '--emptyOutDir'], { cwd: path.join(ROOT, 'playground') })
  const url = await serveFolder(t, folder)
  const page = await openPage(t, url)
  await page.setViewportSize({ width: 1400, height: 1400 }) // An editor draws only the lines that can be seen.
  const playground = new Playground(page)

  await t.test('each example compiles for each target, and runs', async () => {
    for (const [index, text] of ['km/h', 'Grace', 'Moka for 2'].entries()) {
      await page.getByLabel('Example').selectOption({ index })
      await playground.preview.getByText(text).waitFor()
      for (const tab of ['Client', 'Server', 'Vue 2']) assert.match(await playground.read(tab), /_sfc_main/)
      assert.equal(await page.getByLabel('Problems').count(), 0)
    }
  })

  await t.test('each pane follows what is typed', async () => {
    await playground.replaceSource(SOURCE)
    await playground.typeAtEndOf(3, '; clicks.value += 1')
    assert.match(await playground.read('Parse tree'), /Directive v-on:click "clicks\+\+" +\(6:27\)/)
    assert.match(await playground.read('Transformed'), /Element <button> \[block, TEXT\]/)
    assert.match(await playground.read('Client'), /clicks\.value \+= 1[^]*_toDisplayString\(\$setup\.clicks\), 1 \/\* TEXT \*\//)
    assert.match(await playground.read('Server'), /_ssrInterpolate\(\$setup\.clicks\)/)
    assert.match(await playground.read('Vue 2'), /_c\('button',\{staticClass:"counter"/)
    assert.match(await playground.read('CSS'), /\.counter\[data-v-\w{8}\]/)
    assert.match(await page.getByRole('banner').innerText(), /Compiled in\s+[\d.]+ (µs|ms)/)
  })

  await t.test('the preview is styled, and can be clicked', async () => {
    await playground.expectButton('🦊 41')
    await playground.preview.locator('button').click()
    await playground.expectButton('🦊 42')
    await expectStyle(playground.preview, 'button', 'color', 'rgb(200, 0, 100)')
  })

  await t.test('pointing at output highlights its source', async () => {
    for (const [tab, pointedAt, source] of [
      ['Parse tree', 'v-on:click', '@click="clicks++"'],
      ['Transformed', 'Interpolation', '{{ clicks }}'],
      ['Client', 'clicks', 'clicks'],
      ['CSS', 'color', 'color'],
    ]) {
      await playground.read(tab)
      await playground.output.getByText(pointedAt, { exact: true }).last().hover()
      await playground.expectInSource('.cm-spotlight', source)
    }
  })

  await t.test('the link restores the source, the tab and the mode', async (t) => {
    await playground.read('Client')
    const before = page.url()
    await page.getByRole('button', { name: 'Production' }).click()
    await page.waitForURL((now) => now.href !== before)
    const opened = new Playground(await openPage(t, page.url()))
    await opened.expectButton('🦊 41')
    assert.match(await opened.output.innerText(), /_toDisplayString\(clicks\.value\), 1\)/)
  })

  await t.test('a damaged link says so', async (t) => {
    const opened = await openPage(t, page.url().slice(0, -20))
    assert.match(await opened.getByRole('alert').innerText(), /damaged/)
  })

  await t.test('an error is underlined in place, and the preview waits', async () => {
    await playground.replaceSource('<template>\n  <p>🦊</p><b v-for="nothing" />\n</template>')
    await playground.expectInSource('.cm-lintRange-error', 'v-for="nothing"')
    assert.match(await page.getByLabel('Problems').innerText(), /v-for[^]*2:\d+/)
    await playground.expectButton('🦊 41')
  })

  await t.test('the theme switches in the page and in the preview', async () => {
    await expectStyle(page, '.source', 'background-color', 'rgb(255, 255, 255)')
    await page.getByRole('button', { name: 'Dark theme' }).click()
    await expectStyle(page, '.source', 'background-color', 'rgb(17, 23, 30)')
    await expectStyle(playground.preview, 'html', 'background-color', 'rgb(17, 23, 30)')
    assert.deepEqual(page.problems, [])
  })

  await t.test('the preview cannot reach the page, and what it throws is shown', async () => {
    await playground.replaceSource('<script setup>\nparent.document.title = "reached"\n</script>')
    assert.match(await page.getByRole('alert').innerText(), /cross-origin/)
    assert.equal(await page.title(), 'vueloce playground')
  })

  await t.test('the preview comes back after a component has tried to leave it', async () => {
    await playground.replaceSource(`<script setup>\nlocation.href = '${url}icon.svg'\n</script>`)
    await page.getByRole('alert').getByText('tried to leave').waitFor()
    assert.ok(page.frames().every((frame) => !frame.url().endsWith('icon.svg')))
    await playground.replaceSource(SOURCE)
    await playground.expectButton('🦊 40')
  })
})
