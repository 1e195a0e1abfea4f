'use strict'
// The real file system, as the WebAssembly module sees it under Node.
const fs = require('node:fs')
const { sep } = require('node:path')

// `Entry` in bindings/wasm/javascript.h.
const MISSING = 0
const FILE = 1
const DIRECTORY = 2
const BROKEN_LINK = 3

/**
 * As for the addon, whatever cannot be read counts as missing.
 * @template T
 * @param {(path: string) => T} look
 * @returns {(path: string) => T | undefined}
 */
const orNothing = (look) => (path) => {
  try {
    return look(path)
  } catch {
    return undefined
  }
}

const statOf = orNothing((path) => fs.statSync(path, { throwIfNoEntry: false }))
const linkAt = orNothing((path) => fs.lstatSync(path, { throwIfNoEntry: false }))

/** @type {import('./binding.js').Disk} */
const disk = {
  stat(path) {
    const found = statOf(path)
    if (!found) return { entry: linkAt(path) ? BROKEN_LINK : MISSING }
    const entry = found.isFile() ? FILE : found.isDirectory() ? DIRECTORY : MISSING
    return { entry, stat: [found.ctimeMs, Date.now(), found.mtimeMs, found.ino, found.size] }
  },
  read: orNothing((path) => fs.readFileSync(path, 'utf8')),
  realPath: orNothing((path) => fs.realpathSync.native(path).replaceAll(sep, '/')),
  list: orNothing((path) => fs.readdirSync(path)),
}

module.exports = { disk }
