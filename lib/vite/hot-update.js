'use strict'
// Decides which modules an edit touches, and whether the component's instances can keep their state.
const { isDeepStrictEqual } = require('node:util')
const { parseVueRequest } = require('./requests.js')

/** @import { SFCBlock, SFCDescriptor } from '../sfc/parse.js' */
/** @import { Component, Components } from './components.js' */
/** @import { Body, HotUpdate, Job, ModuleNode, ResolvedOptions } from './types.js' */

/** @type {(a?: SFCBlock | null, b?: SFCBlock | null) => boolean} */
const sameTag = (a, b) => a?.type === b?.type && isDeepStrictEqual(a?.attrs, b?.attrs)

/** @type {typeof sameTag} */
const sameBlock = (a, b) => sameTag(a, b) && a?.content === b?.content

/** @type {(a: SFCBlock[], b: SFCBlock[], same: typeof sameTag) => boolean} */
const sameLists = (a, b, same) => a.length === b.length && a.every((block, index) => same(block, b[index]))

/**
 * Whether the main module is the same, apart from its render function.
 * @type {(a: SFCDescriptor, b: SFCDescriptor) => boolean}
 */
function sameFrame(a, b) {
  return (
    sameBlock(a.script, b.script) &&
    sameBlock(a.scriptSetup, b.scriptSetup) &&
    sameTag(a.template, b.template) &&
    sameLists(a.styles, b.styles, sameTag) &&
    sameLists(a.customBlocks, b.customBlocks, sameTag) &&
    isDeepStrictEqual(a.cssVars, b.cssVars)
  )
}

/**
 * Whether the instances that were made from `served` need nothing but the new render function.
 * @param {Job} job
 * @param {Component['served']} served
 * @param {SFCDescriptor} next
 */
function canRerender({ customElement }, served, next) {
  if (!served || !sameFrame(served.descriptor, next)) return false
  /** @param {SFCDescriptor} descriptor Gives the blocks whose values become a part of the component. */
  const attached = ({ styles, customBlocks }) => [...styles.filter((style) => customElement || style.module), ...customBlocks]
  return sameLists(attached(served.descriptor), attached(next), sameBlock) && !next.shouldForceReload(served.imports ?? {})
}

/**
 * The module also runs again when something that it imports has changed, and `setup` must then run again too. So the
 * browser checks that it was this file that changed.
 * @param {Job} job
 * @param {Component} component
 * @param {Body} body
 */
function hotCode(job, { id, served }, { descriptor }) {
  const rerenders = canRerender(job, served, descriptor)
  return `_sfc_main.__hmrId = ${JSON.stringify(id)}
globalThis.__VUE_HMR_RUNTIME__?.createRecord(_sfc_main.__hmrId, _sfc_main)
${rerenders ? `export const _rerender_only = globalThis.__VUE_HMR_RUNTIME__?.CHANGED_FILE === ${JSON.stringify(job.filename)}` : ''}
import.meta.hot.on('file-changed', ({ file }) => { __VUE_HMR_RUNTIME__.CHANGED_FILE = file })
import.meta.hot.accept((mod) => {
  if (mod?._rerender_only) __VUE_HMR_RUNTIME__.rerender(mod.default.__hmrId, mod.default.render)
  else if (mod) __VUE_HMR_RUNTIME__.reload(mod.default.__hmrId, mod.default)
})`
}

/** @param {string} id Of the component whose template is a file of its own. */
const templateHotCode = (id) => `import.meta.hot.accept((mod) => { if (mod) __VUE_HMR_RUNTIME__.rerender(${JSON.stringify(id)}, mod.render) })`

/** @param {ModuleNode} module */
const queryOf = (module) => parseVueRequest(module.id ?? module.url).query

/**
 * @param {ModuleNode} module One of the edited file's.
 * @param {SFCDescriptor} before
 * @param {SFCDescriptor} after
 */
function isTouched(module, before, after) {
  const { vue, type, index = 0, raw } = queryOf(module)
  // Tailwind's stylesheet, for one, depends on the file through a node that is not JavaScript.
  if (module.type !== 'js') return true
  // Vite remembers modules that are no longer imported. An update would bring an old style back, or reload the page.
  if ((vue || raw) && module.importers.size === 0) return false
  if (raw) return true
  if (!vue) return !sameFrame(before, after) || !sameBlock(before.template, after.template) || before.slotted !== after.slotted
  if (type === 'script') return !sameFrame(before, after)
  const list = type === 'style' ? 'styles' : 'customBlocks'
  // The module of a block that is gone is pruned with the main module's update.
  return sameTag(before[list][index], after[list][index]) && !sameBlock(before[list][index], after[list][index])
}

/**
 * @param {HotUpdate} update
 * @param {Component} component
 * @param {ResolvedOptions} options
 */
async function touchedModules({ file, modules, read }, component, { compiler, template }) {
  const before = component.descriptor
  const { descriptor: after, errors } = compiler.parse(await read(), { filename: file, templateParseOptions: template?.compilerOptions })
  if (errors.length > 0) return modules
  // An edit of a style alone does not compile the component again, and the style's module is loaded from this.
  component.descriptor = after
  const usesNewImport = after.shouldForceReload(component.served?.imports ?? {})
  return modules.filter((module) => isTouched(module, before, after) || (usesNewImport && queryOf(module).type === 'script'))
}

/**
 * A template in another file was compiled for the bindings that the script had then.
 * @param {HotUpdate} update
 * @param {ModuleNode[]} modules
 */
function invalidateTemplatesOf({ server, timestamp }, modules) {
  for (const imported of modules.flatMap((module) => [...module.importedModules])) {
    if (queryOf(imported).type === 'template') server.moduleGraph.invalidateModule(imported, new Set(), timestamp, true)
  }
}

/**
 * Gives nothing where Vite's own choice of modules stands.
 * @param {HotUpdate} update
 * @param {Components} components
 * @param {ResolvedOptions} options
 */
async function handleHotUpdate(update, components, options) {
  const { file, server } = update
  server.ws.send({ type: 'custom', event: 'file-changed', data: { file } })
  const component = components.inFile(file)
  // It is not known which type files a failed component needs, so any edit may have mended it.
  const failed = [...components.failed]
  components.failed.clear()
  // Vite sends no update for a module that has never loaded.
  if (failed.some((each) => !components.inFile(each))) server.ws.send({ type: 'full-reload' })

  const users = [...components.usersOfTypes(file), ...failed]
    .flatMap((user) => [...(server.moduleGraph.getModulesByFile(user) ?? [])])
    .filter((module) => !queryOf(module).vue || queryOf(module).type === 'script')
  if (!component && users.length === 0) return undefined

  const modules = [...(component ? await touchedModules(update, component, options) : update.modules), ...users]
  invalidateTemplatesOf(update, modules)
  return modules
}

module.exports = { handleHotUpdate, hotCode, templateHotCode }
