'use strict'
// Loaded first, as in `node --require vueloce/register`, it makes `require` give our compiler to the tools that have
// no option for one, such as vue-loader and vue3-jest. Nothing is loaded until they ask, since Vue's flavour is picked
// by NODE_ENV at that moment.
const Module = require('node:module')
const path = require('node:path')

/**
 * For each module that is replaced: its package, and our entry for each version of that which we match.
 * @type {Map<string, { packageName: string, entries: Record<string, string | undefined> }>}
 */
const REPLACEMENTS = new Map([
  ['vue/compiler-sfc', { packageName: 'vue', entries: { 3.5: 'compiler-sfc.js', 2.7: 'vue2/compiler-sfc.js' } }],
  ['@vue/compiler-sfc', { packageName: '@vue/compiler-sfc', entries: { 3.5: 'compiler-sfc.js', 2.7: 'vue2/compiler-sfc.js' } }],
  ['vue-template-compiler', { packageName: 'vue-template-compiler', entries: { 2.7: 'vue2/template-compiler.js' } }],
])

/**
 * Vue's own entry keeps the official compiler. It is what `import` loads, and what we hand work over to.
 * @param {NodeJS.Module | undefined} parent
 */
function isOfficialEntry(parent) {
  const folder = path.dirname(parent?.filename ?? '')
  return path.basename(folder) === 'compiler-sfc' && path.basename(path.dirname(folder)) === 'vue'
}

// Node 20 has no public hook for `require`. This one also serves `require.resolve`.
/** @typedef {(request: string, parent: NodeJS.Module | undefined, ...rest: unknown[]) => string} Resolver */
const loader = /** @type {{ _resolveFilename: Resolver }} */ (/** @type {unknown} */ (Module))
const resolve = loader._resolveFilename.bind(Module)

let hasGivenNotice = false

/** @type {Resolver} */
function resolveOrReplace(request, parent, ...rest) {
  const replacement = REPLACEMENTS.get(request)
  if (!replacement || isOfficialEntry(parent)) return resolve(request, parent, ...rest)
  const { version } = require(resolve(`${replacement.packageName}/package.json`, parent, ...rest))
  const entry = replacement.entries[version.split('.', 2).join('.')]
  if (entry) return path.join(__dirname, entry)
  if (!hasGivenNotice) console.warn(`[vueloce] ${replacement.packageName} ${version} keeps its own compiler. vueloce compiles for Vue 3.5 and 2.7.`)
  hasGivenNotice = true
  return resolve(request, parent, ...rest)
}

loader._resolveFilename = resolveOrReplace
