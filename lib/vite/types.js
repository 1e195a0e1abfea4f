'use strict'
// The plugin's options, and the few parts of Vite that it touches. docs/vite.md says what each option does.

/** @import { SFCDescriptor } from '../sfc/parse.js' */
/** @import { SourceMap } from '../types.js' */

/** @typedef {string | RegExp | (string | RegExp)[]} Pattern */
/** @typedef {(path: string, source: string, isProduction: boolean, hash: (text: string) => string) => string} IdGenerator */

/**
 * @typedef {object} Features
 * @property {boolean | 'error'} [propsDestructure]
 * @property {boolean | Pattern} [customElement] By default, files that end in `.ce.vue`.
 * @property {boolean} [optionsAPI]
 * @property {boolean} [prodDevtools]
 * @property {boolean} [prodHydrationMismatchDetails]
 * @property {'filepath' | 'filepath-source' | IdGenerator} [componentIdGenerator]
 * @property {false} [vapor]
 */

/**
 * The options of @vitejs/plugin-vue.
 * @typedef {object} Options
 * @property {Pattern} [include]
 * @property {Pattern} [exclude]
 * @property {boolean} [isProduction] Vite's own setting replaces it.
 * @property {import('../types.js').ScriptOptions & { defineModel?: boolean }} [script]
 * @property {Partial<import('../sfc/template.js').SFCTemplateCompileOptions>} [template]
 * @property {{ trim?: boolean }} [style]
 * @property {any} [compiler] Another `compiler-sfc`, to do the compiling instead.
 * @property {Features} [features]
 * @property {boolean | Pattern} [customElement] The same as `features.customElement`.
 */

/**
 * @typedef {object} FromVite
 * @property {typeof import('../compiler-sfc.js')} compiler
 * @property {string} root
 * @property {boolean} isProduction
 * @property {boolean} sourceMap
 * @property {boolean} cssDevSourcemap
 * @property {boolean} [devToolsEnabled]
 * @property {ViteConfig} [viteConfig]
 * @property {DevServer} [devServer]
 */
/** @typedef {Omit<Options, keyof FromVite> & FromVite} ResolvedOptions */

/**
 * What other plugins read and change.
 * @typedef {{ options: ResolvedOptions, include: Pattern, exclude?: Pattern, readonly version: string }} Api
 */

/** @typedef {Record<string, any>} ViteConfig */
/** @typedef {{ id: string | null, url: string, type: string, importers: Set<ModuleNode>, importedModules: Set<ModuleNode> }} ModuleNode */

/**
 * @typedef {object} DevServer
 * @property {ViteConfig} config
 * @property {{ send(payload: object): void }} ws
 * @property {{ add(files: string[]): unknown }} watcher
 * @property {{ getModulesByFile(file: string): Set<ModuleNode> | undefined, invalidateModule: Function }} moduleGraph
 */

/** @typedef {{ file: string, timestamp: number, modules: ModuleNode[], server: DevServer, read(): string | Promise<string> }} HotUpdate */

/**
 * The `this` of a hook.
 * @typedef {object} Context
 * @property {{ config: ViteConfig }} [environment]
 * @property {(log: object) => void} warn
 * @property {(log: object | string) => never} error
 * @property {(file: string) => void} addWatchFile
 */

/**
 * One file, for one of Vite's environments.
 * @typedef {object} Job
 * @property {string} filename
 * @property {Context} context
 * @property {ResolvedOptions} options
 * @property {boolean} ssr
 * @property {boolean} sourceMap
 * @property {boolean} customElement
 * @property {boolean} hot Whether its modules take hot updates.
 */

/**
 * A component's script and render function, as JavaScript.
 * @typedef {object} Body
 * @property {SFCDescriptor} descriptor
 * @property {string} code It declares `_sfc_main`.
 * @property {SourceMap} [map]
 * @property {boolean} [hasRender] Whether it also declares `_sfc_render` or `_sfc_ssrRender`.
 * @property {import('../sfc/script.js').SFCScriptBlock} [script] If it was compiled in a step of its own.
 * @property {string[]} [deps] The files that were read for types.
 * @property {Parameters<SFCDescriptor['shouldForceReload']>[0]} [imports]
 */

module.exports = {}
