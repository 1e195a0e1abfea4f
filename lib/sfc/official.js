'use strict'
// The official compiler that the user's `vue` brings, for work that needs trees of JavaScript objects.
const path = require('node:path')
const { UnsupportedOption } = require('../options.js')
const { resolvePackage } = require('../packages.js')

/** @type {Set<any>} */
const loaded = new Set()
let hasGivenNotice = false

/** @param {string} [near] A file of the project. */
function officialCompiler(near) {
  // By its path, because vueloce/register answers for its name.
  const compiler = require(path.join(resolvePackage('vue/package.json', near), '../compiler-sfc'))
  loaded.add(compiler)
  return compiler
}

/**
 * Gives the official compiler if `error` says that an option needs it, and throws any other error.
 * @param {unknown} error
 * @param {string} [filename]
 * @param {(near?: string) => any} [load]
 */
function handOver(error, filename, load = officialCompiler) {
  if (!(error instanceof UnsupportedOption)) throw error
  if (!hasGivenNotice) {
    hasGivenNotice = true
    console.warn(`[vueloce] The option ${error.option} needs Vue's own compiler. What it applies to is compiled by that, at its usual speed.`)
  }
  return load(filename)
}

/** @param {string} filename */
function invalidateOfficialTypeCaches(filename) {
  for (const compiler of loaded) compiler.invalidateTypeCache?.(filename)
}

/**
 * Stands for a function, a class or a table of the official compiler, which is loaded only once this is used.
 * @param {string} name
 * @returns {any}
 */
function officialExport(name) {
  return new Proxy(function () {}, {
    apply: (_, self, args) => Reflect.apply(officialCompiler()[name], self, args),
    construct: (_, args, newTarget) => Reflect.construct(officialCompiler()[name], args, newTarget),
    get: (_, key) => officialCompiler()[name][key],
  })
}

module.exports = { handOver, invalidateOfficialTypeCaches, officialExport }
