// Headless Chromium, from PATH or from the variable CHROMIUM.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { after } = require('node:test')
const { chromium } = require('playwright-core')

// The tests use localhost only, and so shall the browser.
const FLAGS = ['--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking', '--disable-component-update', '--disable-sync']

const PATIENCE = 30_000

function findChromium() {
  const onPath = process.env.PATH.split(path.delimiter).flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => path.join(folder, name)))
  const found = process.env.CHROMIUM ?? onPath.find((file) => fs.existsSync(file))
  assert.ok(found, 'Install Chromium, or set CHROMIUM to its path.')
  return found
}

let browser
after(async () => (await browser)?.close())

/** Opens `url` until the test `t` ends. `page.problems` gathers exceptions and what the console gets as an error or a warning. */
async function openPage(t, url) {
  browser ??= chromium.launch({ executablePath: findChromium(), args: FLAGS })
  const page = await (await browser).newPage()
  t.after(() => {
    for (const problem of page.problems) t.diagnostic(problem)
    return page.close()
  })
  page.setDefaultTimeout(PATIENCE)
  page.problems = []
  page.on('pageerror', (error) => page.problems.push(error.message))
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type()) && !message.location().url.endsWith('/favicon.ico')) page.problems.push(message.text())
  })
  await page.goto(url)
  return page
}

/** Waits until `read()` gives `expected`, and fails with what it gave last. */
async function eventually(read, expected) {
  const deadline = Date.now() + PATIENCE
  while ((await read()) !== expected && Date.now() < deadline) await new Promise((resolve) => setTimeout(resolve, 50))
  assert.equal(await read(), expected)
}

const expectText = (page, selector, text) => eventually(async () => (await page.textContent(selector)).trim(), text)

function expectStyle(page, selector, property, value) {
  const computed = (element, name) => element.ownerDocument.defaultView.getComputedStyle(element).getPropertyValue(name)
  return eventually(() => page.locator(selector).evaluate(computed, property), value)
}

module.exports = { eventually, expectStyle, expectText, openPage }
