'use strict'
// A replacement for @vitejs/plugin-vue.
const compiler = require('../compiler-sfc.js')
const { loadPackage } = require('../packages.js')
const { loadBlock, transformBlock } = require('./blocks.js')
const { Components } = require('./components.js')
const { addedConfig, muteVuePseudoClasses, resolveOptions, wantsSourceMaps, warnOfOtherVue } = require('./config.js')
const { handleHotUpdate } = require('./hot-update.js')
const { EXPORT_HELPER, EXPORT_HELPER_ID, transformMain } = require('./main-module.js')
const { parseVueRequest } = require('./requests.js')

/** @import { Context, DevServer, HotUpdate, Job, Pattern, ViteConfig } from './types.js' */
/** @typedef {import('./types.js').Options} Options */
/** @typedef {import('./types.js').Api} Api */
/** @typedef {{ ssr?: boolean } | undefined} HookOptions */

/** The version of @vitejs/plugin-vue that is matched. Other plugins choose features by it. */
const VERSION = '6.1.2'

const BLOCK_REQUEST = /[?&]vue\b/
const OWN_MODULES = { id: [new RegExp(`^${EXPORT_HELPER_ID}$`), BLOCK_REQUEST] }

/**
 * A bundler tests this filter without calling JavaScript, but on the whole id, which may have a query.
 * @param {Pattern} include
 */
function transformFilter(include) {
  /** @param {string | RegExp} pattern */
  const withQuery = (pattern) =>
    typeof pattern === 'string' ? `${pattern}{?*,}` : new RegExp(pattern.source.replace(/(?<!\\)\$/g, '(?:\\?.*)?$$'), pattern.flags)
  return { id: [...[include].flat().map(withQuery), BLOCK_REQUEST] }
}

/**
 * @param {Api} api
 * @returns {Record<'isComponent' | 'isCustomElement', (filename: string) => boolean>}
 */
function createFilters({ include, exclude, options }) {
  const { createFilter } = loadPackage('vite', options.root)
  const customElement = options.features?.customElement ?? options.customElement ?? /\.ce\.vue$/
  return {
    isComponent: createFilter(include, exclude),
    isCustomElement: typeof customElement === 'boolean' ? () => customElement : createFilter(customElement),
  }
}

/**
 * @param {Options} [options]
 * @returns {{ name: string, api: Api }}
 */
function vue(options = {}) {
  const { include = /\.vue$/, exclude } = options
  const isProduction = process.env.NODE_ENV === 'production'
  /** @type {Api} Other plugins change it until the build starts, so nothing is read from it earlier. */
  const api = {
    options: { isProduction, ...options, compiler: options.compiler ?? compiler, root: process.cwd(), sourceMap: true, cssDevSourcemap: false },
    include,
    exclude,
    version: VERSION,
  }
  const components = new Components()
  /** @type {ReturnType<typeof createFilters> | undefined} */
  let knownFilters
  const filters = () => (knownFilters ??= createFilters(api))

  /** @type {(context: Context, filename: string, hookOptions: HookOptions) => Job} */
  function createJob(context, filename, hookOptions) {
    const { options } = api
    const ssr = hookOptions?.ssr === true
    const config = context.environment?.config
    return {
      filename,
      context,
      options,
      ssr,
      sourceMap: config?.command ? wantsSourceMaps(config) : options.sourceMap,
      customElement: filters().isCustomElement(filename),
      hot: options.devServer !== undefined && options.devServer.config.server.hmr !== false && !ssr && !options.isProduction,
    }
  }

  const plugin = {
    // Quasar, Vuetify, vue-i18n and Vue Macros look the plugin up by this name.
    name: 'vite:vue',
    api,

    /** @param {ViteConfig} config */
    config: (config) => addedConfig(config, api.options.features ?? {}),

    /** @param {ViteConfig} config */
    configResolved(config) {
      api.options = resolveOptions(api.options, config)
      if (!options.compiler) warnOfOtherVue(config)
      muteVuePseudoClasses(config.logger)
    },

    /** @param {DevServer} server */
    configureServer(server) {
      api.options.devServer = server
    },

    options() {
      plugin.transform.filter = transformFilter(api.include)
    },

    /** @param {string} file */
    watchChange: (file) => api.options.compiler.invalidateTypeCache(file),

    /**
     * In watch mode, Rollup would keep a block's old map while its text is the same, though it has moved in its file.
     * @param {{ id: string }} module
     */
    shouldTransformCachedModule: ({ id }) => (api.options.sourceMap && BLOCK_REQUEST.test(id)) || undefined,

    /** @param {HotUpdate} update */
    handleHotUpdate: (update) => handleHotUpdate(update, components, api.options),

    resolveId: {
      filter: OWN_MODULES,
      /** @param {string} id */
      handler: (id) => (id === EXPORT_HELPER_ID || parseVueRequest(id).query.vue ? id : undefined),
    },

    load: {
      filter: OWN_MODULES,
      /** @type {(this: Context, id: string, hookOptions: HookOptions) => unknown} */
      handler(id, hookOptions) {
        if (id === EXPORT_HELPER_ID) return EXPORT_HELPER
        const { filename, query } = parseVueRequest(id)
        return query.vue ? loadBlock(createJob(this, filename, hookOptions), query, components) : undefined
      },
    },

    transform: {
      /** @type {object | undefined} */
      filter: undefined,
      /** @type {(this: Context, code: string, id: string, hookOptions: HookOptions) => unknown} */
      handler(code, id, hookOptions) {
        const { filename, query } = parseVueRequest(id)
        if (query.raw || query.url || !(query.vue || filters().isComponent(filename))) return undefined
        const job = createJob(this, filename, hookOptions)
        return query.vue ? transformBlock(job, query, components, code) : transformMain(job, components, code)
      },
    },
  }
  return plugin
}

module.exports = vue
module.exports.default = vue
module.exports.parseVueRequest = parseVueRequest
