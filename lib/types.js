'use strict'
// The types that several entries share. docs/api.md says what each option does.

/**
 * Lines and columns count from 1, offsets from 0, all in UTF-16 units.
 * @typedef {{ offset: number, line: number, column: number }} Position
 */
/** @typedef {{ start: Position, end: Position }} Range */
/** @typedef {Range & { source: string }} SourceLocation */
/** @typedef {{ code: number, message: string, loc: Range }} Diagnostic */
/** @typedef {SyntaxError & { code?: number, loc?: SourceLocation }} CompilerError */

/**
 * @typedef {object} SourceMap
 * @property {3} version
 * @property {string} [file]
 * @property {string} [sourceRoot]
 * @property {string[]} sources
 * @property {string[]} sourcesContent
 * @property {string[]} names
 * @property {string} mappings
 */

/** @typedef {(tag: string) => boolean | void} TagPredicate */
/** @typedef {string | [string, object]} ParserPlugin */
/** @typedef {Record<string, string> & { __isScriptSetup?: boolean, __propsAliases?: Record<string, string> }} BindingMetadata */

/**
 * @typedef {object} ParserOptions
 * @property {'base' | 'html' | 'sfc'} [parseMode]
 * @property {0 | 1 | 2} [ns] HTML, SVG or MathML.
 * @property {[string, string]} [delimiters]
 * @property {'condense' | 'preserve'} [whitespace]
 * @property {boolean} [comments]
 * @property {boolean} [prefixIdentifiers]
 * @property {ParserPlugin[]} [expressionPlugins]
 * @property {TagPredicate} [isCustomElement]
 * @property {TagPredicate} [isNativeTag]
 * @property {TagPredicate} [isVoidTag]
 * @property {TagPredicate} [isPreTag]
 * @property {(error: CompilerError) => void} [onError] Without it, the first error is thrown.
 * @property {(warning: CompilerError) => void} [onWarn]
 */

/**
 * @typedef {object} GeneratorOptions
 * @property {'module' | 'function'} [mode]
 * @property {string} [filename]
 * @property {boolean} [sourceMap]
 * @property {boolean} [hoistStatic]
 * @property {boolean} [cacheHandlers]
 * @property {boolean} [hmr]
 * @property {string | null} [scopeId]
 * @property {boolean} [slotted]
 * @property {string} [ssrCssVars]
 * @property {BindingMetadata} [bindingMetadata]
 * @property {boolean} [inline]
 * @property {boolean} [isTS]
 * @property {boolean} [optimizeImports]
 * @property {string} [runtimeModuleName]
 * @property {string} [ssrRuntimeModuleName]
 * @property {string} [runtimeGlobalName]
 * @property {((node: any, context: any) => unknown)[]} [nodeTransforms] Only through vueloce/compiler-sfc, which hands these three to the official compiler.
 * @property {Record<string, ((directive: any, node: any, context: any) => unknown) | undefined>} [directiveTransforms]
 * @property {object} [compatConfig]
 */

/** @typedef {ParserOptions & GeneratorOptions} CompilerOptions */
/** @typedef {{ code: string, preamble: string, map?: SourceMap }} CodegenResult */

/** @typedef {Record<string, string[]>} AssetUrlTags */
/** @typedef {{ base?: string | null, includeAbsolute?: boolean, tags?: AssetUrlTags }} AssetUrlOptions */

/**
 * @typedef {object} TemplateOptions
 * @property {CompilerOptions} [compilerOptions]
 * @property {AssetUrlOptions | AssetUrlTags | boolean} [transformAssetUrls]
 */

/**
 * @typedef {object} FileSystem
 * @property {(file: string) => boolean} fileExists
 * @property {(file: string) => string | undefined} readFile
 * @property {(file: string) => string} [realpath]
 */

/**
 * @typedef {object} ScriptOptions
 * @property {boolean} [hoistStatic]
 * @property {boolean | 'error'} [propsDestructure]
 * @property {string[]} [globalTypeFiles]
 * @property {boolean} [verbatimModuleSyntax] Whether stripping keeps unused imports. By default, as tsconfig.json says.
 * @property {ParserPlugin[]} [babelParserPlugins]
 * @property {FileSystem} [fs] Where imported types are read from, instead of the disk.
 */

/**
 * A node of Vue's template tree. The members beyond these depend on `type`.
 * @typedef {{ type: number, loc: SourceLocation, [member: string]: any }} TemplateNode
 */
/** @typedef {TemplateNode & { type: 0, source: string, children: TemplateNode[] }} RootNode */

module.exports = {}
