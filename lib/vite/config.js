'use strict'
// What the plugin adds to Vite's configuration, and what it takes from it.
const { loadPackage } = require('../packages.js')

/** @import { Features, ResolvedOptions, ViteConfig } from './types.js' */

/**
 * @param {ViteConfig} config The user's.
 * @param {Features} features
 */
function addedConfig(config, { optionsAPI, prodDevtools, prodHydrationMismatchDetails }) {
  const { define = {} } = config
  return {
    // Two copies of Vue in a page do not work together. A server build leaves finding it to Node.
    resolve: { dedupe: config.build?.ssr ? [] : ['vue'] },
    define: {
      __VUE_OPTIONS_API__: optionsAPI ?? define.__VUE_OPTIONS_API__ ?? true,
      __VUE_PROD_DEVTOOLS__: prodDevtools || (define.__VUE_PROD_DEVTOOLS__ ?? false),
      __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: prodHydrationMismatchDetails || (define.__VUE_PROD_HYDRATION_MISMATCH_DETAILS__ ?? false),
    },
  }
}

/** @param {ViteConfig} config Of Vite, or of one of its environments. */
const wantsSourceMaps = (config) => config.command !== 'build' || Boolean(config.build.sourcemap)

/**
 * @param {ResolvedOptions} options
 * @param {ViteConfig} config
 * @returns {ResolvedOptions}
 */
function resolveOptions(options, config) {
  if (options.features?.vapor) throw new Error('vueloce compiles for Vue 3.5, which has no Vapor mode. Use @vitejs/plugin-vue for `features.vapor`.')
  // A define is code, so 'false' is false.
  const definesDevtools = ![undefined, false, 'false', 0, '0'].includes(config.define?.__VUE_PROD_DEVTOOLS__)
  return {
    ...options,
    root: config.root,
    viteConfig: config,
    isProduction: config.isProduction,
    sourceMap: wantsSourceMaps(config),
    cssDevSourcemap: config.command !== 'build' && Boolean(config.dev?.sourcemap?.css ?? config.css?.devSourcemap),
    devToolsEnabled: Boolean(options.features?.prodDevtools) || definesDevtools || !config.isProduction,
  }
}

/**
 * Compiled code calls the helpers of the Vue that it was compiled for.
 * @param {ViteConfig} config
 */
function warnOfOtherVue({ root, logger }) {
  let version
  try {
    version = loadPackage('vue/package.json', root).version
  } catch {
    return // A library may be built without Vue installed.
  }
  if (!version.startsWith('3.5.')) logger.warn(`[vueloce] This project has Vue ${version}, but vueloce/vite compiles for Vue 3.5.`)
}

/**
 * Lightning CSS sees a style before it is scoped, and would warn of each `:deep()`.
 * @param {{ warn(message: string, ...rest: unknown[]): void }} logger
 */
function muteVuePseudoClasses(logger) {
  const warn = logger.warn.bind(logger)
  logger.warn = (message, ...rest) => {
    if (!/\[lightningcss\] '(deep|slotted|global)' is not recognized/.test(message)) warn(message, ...rest)
  }
}

module.exports = { addedConfig, muteVuePseudoClasses, resolveOptions, wantsSourceMaps, warnOfOtherVue }
