'use strict'
// Prints the process's resident megabytes after many compiles, and after one huge one: node --expose-gc memory.js
const fs = require('node:fs')
const path = require('node:path')
const { compile } = require('../lib/index.js')
const { LONG } = require('./shapes.js')

const filename = path.join(__dirname, '../examples/tasks/src/components/TaskItem.vue')
const source = fs.readFileSync(filename, 'utf8')

async function resident() {
  // V8 hands memory back from another thread, a little after it has collected.
  for (let round = 0; round < 3; round++) {
    globalThis.gc?.()
    await new Promise((resolve) => setTimeout(resolve, 100))
  }
  return Math.round(process.memoryUsage.rss() / 2 ** 20)
}

/**
 * Each text is new, as when someone types, and every third has an error.
 * @param {number} count
 */
function compileEdits(count) {
  for (let edit = 0; edit < count; edit++) {
    const text = source.replace('<template>', `<template><i :a="${edit}${edit % 3 ? '' : '('}" />`)
    compile(text, { filename, sourceMap: true, ssr: edit % 2 === 0 })
  }
}

async function main() {
  compileEdits(20_000)
  const warm = await resident()
  compileEdits(100_000)
  const afterMany = await resident()
  compile(LONG.siblings(300_000), { filename, sourceMap: true })
  const afterHuge = await resident()
  console.log(JSON.stringify({ warm, afterMany, peak: Math.round(process.resourceUsage().maxRSS / 1024), afterHuge }))
}

main()
