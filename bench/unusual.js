'use strict'
// Times single components that are unlike those of the published packages.
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { CONTENDERS, MODES } = require('./contenders.js')
const { median } = require('./statistics.js')

const TYPE_FILES = 200
const LEAST_RUNS = 3
const LEAST_MILLISECONDS = 500

/**
 * @param {number} count
 * @param {(index: number) => string} item
 */
const many = (count, item) => Array.from({ length: count }, (_, index) => item(index)).join('\n')

/** @param {number} index */
const markdownSection = (index) => `<h2 id="part-${index}" tabindex="-1">Part ${index} <a class="anchor" href="#part-${index}">#</a></h2>
<p>Each <code>option</code> has a default, which <a href="./guide.html">the guide</a> explains &amp; shows in use.</p>
<ul><li>One thing to <strong>note</strong></li><li>And another, which takes a few more words to say</li></ul>`

/** @type {Record<string, string>} */
const INPUTS = {
  'a 200-byte component': `<script setup>
import { ref } from 'vue'
const count = ref(0)
</script>
<template><button class="counter" type="button" @click="count++">Clicked {{ count }} times</button></template>`,
  'a 2 MB page of Markdown output': `<template><div>${many(6500, markdownSection)}</div></template>`,
  'Chinese text': `<template><div>${many(500, (index) => `<p :title="标题${index}">这是第{{ n + ${index} }}段文字，用来说明组件的用法和注意事项。</p>`)}</div></template>`,
  'a stylesheet of 5,000 rules': `<template><p/></template><style scoped>${many(5000, (index) => `.item-${index} > a:hover { color: #123; margin: ${index}px }`)}</style>`,
  [`props from ${TYPE_FILES} type files`]: `<script setup lang="ts">\nimport type { Level0 } from './level0'\ndefineProps<Level0>()\n</script>`,
}

/**
 * Each interface extends two others, so that they make a tree.
 * @param {string} folder
 */
function writeTypeFiles(folder) {
  for (let index = 0; index < TYPE_FILES; index++) {
    const bases = [2 * index + 1, 2 * index + 2].filter((base) => base < TYPE_FILES)
    const imports = bases.map((base) => `import type { Level${base} } from './level${base}'\n`).join('')
    const heritage = bases.length > 0 ? ` extends ${bases.map((base) => `Level${base}`).join(', ')}` : ''
    fs.writeFileSync(path.join(folder, `level${index}.ts`), `${imports}export interface Level${index}${heritage} { size${index}?: number }\n`)
  }
}

/**
 * @param {ReturnType<import('./contenders.js').Contender>} compile
 * @param {string} filename
 * @param {string} source
 */
function medianMilliseconds(compile, filename, source) {
  const times = []
  for (const begin = performance.now(); times.length < LEAST_RUNS || performance.now() - begin < LEAST_MILLISECONDS; ) {
    const input = { filename, source: Buffer.from(`${source}<!--${times.length}-->`).toString() }
    const start = performance.now()
    if (!compile(input)) return 'refused'
    times.push(performance.now() - start)
  }
  return Number(median(times).toPrecision(3))
}

function compareUnusualInputs() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'vueloce-bench-'))
  writeTypeFiles(folder)
  const filename = path.join(folder, 'Unusual.vue')
  const rows = Object.entries(INPUTS).map(([name, source]) => {
    const times = Object.entries(CONTENDERS).map(([who, start]) => [who, medianMilliseconds(start(MODES.production), filename, source)])
    return [name, Object.fromEntries(times)]
  })
  fs.rmSync(folder, { recursive: true })
  console.log('\nOne unusual component, for production, in ms')
  console.table(Object.fromEntries(rows))
}

module.exports = { compareUnusualInputs }
