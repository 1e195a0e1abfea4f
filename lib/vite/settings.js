'use strict'
// Turns the plugin's options into those of the compiler.
const path = require('node:path')
const { relativePath } = require('./components.js')

/** @import { SFCDescriptor } from '../sfc/parse.js' */
/** @import { Job, ResolvedOptions } from './types.js' */

/**
 * The devtools and hot updates need the render function apart from `setup`.
 * @param {ResolvedOptions} options
 */
const inlinesTemplates = ({ devServer, devToolsEnabled }) => !devServer && !devToolsEnabled

/** @param {SFCDescriptor} descriptor */
const hasScopedStyle = ({ styles }) => styles.some(({ scoped }) => scoped)

/** @param {SFCDescriptor} descriptor */
const scriptLang = ({ script, scriptSetup }) => scriptSetup?.lang ?? script?.lang

/**
 * A build imports assets. The dev server serves them where they are, so their URLs only need to start from its root.
 * @param {Job} job
 */
function defaultAssetUrls({ filename, options: { devServer, root } }) {
  if (!devServer) return { includeAbsolute: true }
  if (!filename.startsWith(`${root}/`)) return undefined
  const { base, server } = devServer.config
  return { base: (server.origin ?? '') + base + relativePath(root, path.dirname(filename)), includeAbsolute: Boolean(base) }
}

/**
 * @param {Job} job
 * @returns {import('../types.js').TemplateOptions['transformAssetUrls']}
 */
function assetUrls(job) {
  const given = job.options.template?.transformAssetUrls
  if (given === false) return false
  if (typeof given !== 'object' || given === null) return defaultAssetUrls(job)
  const isTableOfTags = Object.values(given).some(Array.isArray)
  return /** @type {import('../types.js').AssetUrlOptions} */ ({ ...defaultAssetUrls(job), ...(isTableOfTags ? { tags: given } : given) })
}

/** @param {ResolvedOptions} options */
function scriptOptions({ script, features }) {
  return { ...script, propsDestructure: features?.propsDestructure ?? script?.propsDestructure }
}

/** @param {Job} job */
function parseOptions({ filename, sourceMap, options }) {
  return { filename, sourceMap, templateParseOptions: options.template?.compilerOptions }
}

/**
 * For `compileTemplate`, or for `compileScript` to pass on to it.
 * @param {Job} job
 * @param {string} id
 * @param {SFCDescriptor} descriptor
 * @param {import('../types.js').BindingMetadata} [bindingMetadata]
 */
function templateOptions(job, id, descriptor, bindingMetadata) {
  const { template: given, isProduction } = job.options
  const lang = descriptor.template?.lang
  const scoped = hasScopedStyle(descriptor)
  const expressionPlugins = [...(given?.compilerOptions?.expressionPlugins ?? [])]
  if (/tsx?$/.test(scriptLang(descriptor) ?? '')) expressionPlugins.push('typescript')
  return {
    ...given,
    id,
    filename: job.filename,
    ast: descriptor.template?.ast,
    inMap: descriptor.template?.map,
    scoped,
    slotted: descriptor.slotted,
    isProd: isProduction,
    ssr: job.ssr,
    ssrCssVars: descriptor.cssVars,
    transformAssetUrls: assetUrls(job),
    preprocessLang: lang === 'html' ? undefined : lang,
    // Without a doctype, Pug writes `v-else` as `v-else="v-else"`.
    preprocessOptions: lang === 'pug' ? { doctype: 'html', ...given?.preprocessOptions } : given?.preprocessOptions,
    compilerOptions: {
      ...given?.compilerOptions,
      scopeId: scoped ? `data-v-${id}` : undefined,
      sourceMap: job.sourceMap,
      bindingMetadata,
      expressionPlugins,
    },
  }
}

module.exports = { assetUrls, hasScopedStyle, inlinesTemplates, parseOptions, scriptLang, scriptOptions, templateOptions }
