'use strict'
// Compiles a component block by block, through the `compiler-sfc` interface. This is the way for Pug, JSX, decorators,
// `src`, the user's own transforms, and a compiler of the user's choice.
const { loadPackage } = require('../packages.js')
const { toLog } = require('./logs.js')
const { scriptRequest, templateRequest } = require('./requests.js')
const { hasScopedStyle, inlinesTemplates, parseOptions, scriptLang, scriptOptions, templateOptions } = require('./settings.js')

/** @import { SFCDescriptor } from '../sfc/parse.js' */
/** @import { SourceMap } from '../types.js' */
/** @import { Body, Job } from './types.js' */
/** @typedef {{ code: string, map?: SourceMap }} Piece */

/**
 * @param {Job} job
 * @param {string} source
 */
function parseBlocks(job, source) {
  const { descriptor, errors } = job.options.compiler.parse(source, parseOptions(job))
  if (errors.length > 0) job.context.error(toLog(errors[0], job.filename, source))
  return descriptor
}

/**
 * Other plugins compile JSX and other languages, and know them by the end of a module's id.
 * @param {SFCDescriptor} descriptor
 */
const scriptIsOwnModule = (descriptor) => Boolean(descriptor.script?.src) || !['js', 'ts'].includes(scriptLang(descriptor) ?? 'js')

/** @type {(job: Job, descriptor: SFCDescriptor) => boolean} */
const isInlined = (job, { scriptSetup, template }) => inlinesTemplates(job.options) && Boolean(scriptSetup) && !template?.src

/**
 * @param {Job} job
 * @param {string} id
 * @param {SFCDescriptor} descriptor
 */
function compileScriptBlock(job, id, descriptor) {
  if (!descriptor.script && !descriptor.scriptSetup) return undefined
  const { context, filename, options, sourceMap, customElement } = job
  const inlineTemplate = isInlined(job, descriptor)
  const forTemplate = templateOptions(job, id, descriptor)
  const { onWarn } = forTemplate.compilerOptions
  forTemplate.compilerOptions.onWarn = (warning) => {
    onWarn?.(warning)
    context.warn(toLog(warning, filename, forTemplate.preprocessLang ? undefined : descriptor.source))
  }
  const genDefaultAs = scriptIsOwnModule(descriptor) ? undefined : '_sfc_main'
  const settings = { id, isProd: options.isProduction, inlineTemplate, sourceMap, customElement, genDefaultAs }
  try {
    return options.compiler.compileScript(descriptor, { ...scriptOptions(options), ...settings, templateOptions: forTemplate })
  } catch (error) {
    return context.error(toLog(/** @type {Error} */ (error), filename)) // Its message has the code frame.
  }
}

/**
 * @param {Job} job For the file that holds the template.
 * @param {string} id
 * @param {SFCDescriptor} descriptor
 * @param {string} source The template's text.
 * @param {Body['script']} script
 * @returns {Piece}
 */
function compileTemplateBlock(job, id, descriptor, source, script) {
  const { context, filename, options } = job
  const settings = templateOptions(job, id, descriptor, script?.bindings)
  const { code, map, errors, tips } = options.compiler.compileTemplate({ ...settings, source })
  for (const tip of tips) context.warn(toLog(tip, filename))
  const located = settings.preprocessLang ? undefined : (settings.ast?.source ?? source)
  if (errors.length > 0) context.error(toLog(errors[0], filename, located))
  return { code, map }
}

/**
 * @param {Job} job
 * @param {SFCDescriptor} descriptor
 * @param {Piece} piece
 * @returns {Promise<Piece>}
 */
async function withoutTypes({ filename, sourceMap, options }, descriptor, { code, map }) {
  if (!/tsx?$/.test(scriptLang(descriptor) ?? '')) return { code, map }
  const { transformWithOxc, transformWithEsbuild } = loadPackage('vite', options.root)
  const { viteConfig } = options
  // Vite 8 has Oxc where Vite 7 has esbuild. Lowering the syntax is left to a later step of each.
  return transformWithOxc
    ? transformWithOxc(code, filename, { ...viteConfig?.oxc, jsx: undefined, target: 'esnext', lang: 'ts', sourcemap: sourceMap }, map, viteConfig)
    : transformWithEsbuild(code, filename, { charset: 'utf8', target: 'esnext', loader: 'ts', sourcemap: sourceMap }, map, viteConfig)
}

/**
 * @param {Piece[]} pieces
 * @param {boolean} withMap
 * @returns {Piece}
 */
function joined(pieces, withMap) {
  const code = pieces.map((piece) => piece.code).join('\n')
  if (!withMap) return { code }
  const { FlattenMap, encodedMap } = require('@jridgewell/trace-mapping')
  const sections = []
  let line = 0
  for (const piece of pieces) {
    if (piece.map) sections.push({ offset: { line, column: 0 }, map: piece.map })
    line += piece.code.split('\n').length
  }
  return { code, map: sections.length > 0 ? /** @type {SourceMap} */ (encodedMap(new FlattenMap({ version: 3, sections }))) : undefined }
}

/**
 * @param {Job} job
 * @param {string} id
 * @param {string} source
 * @returns {Promise<Body>}
 */
async function compileInSteps(job, id, source) {
  const { filename, ssr } = job
  const descriptor = parseBlocks(job, source)
  const script = compileScriptBlock(job, id, descriptor)
  /** @type {Piece[]} */
  const pieces = []
  // These are added after the types are gone, or they would be dropped as unused.
  let importCode = ''

  if (script && scriptIsOwnModule(descriptor)) {
    const request = scriptRequest(filename, script)
    importCode += `\nimport _sfc_main from ${request}\nexport * from ${request}`
  } else {
    pieces.push({ code: script?.content ?? 'const _sfc_main = {}', map: script?.map })
  }

  const template = isInlined(job, descriptor) ? null : descriptor.template
  const name = ssr ? 'ssrRender' : 'render'
  if (template?.src) {
    const request = templateRequest(filename, template, id, hasScopedStyle(descriptor))
    importCode += `\nimport { ${name} as _sfc_${name} } from ${request}`
  } else if (template) {
    const { code, map } = compileTemplateBlock(job, id, descriptor, template.content, script)
    pieces.push({ code: code.replace(`\nexport function ${name}(`, `\nfunction _sfc_${name}(`), map })
  }

  const { code, map } = await withoutTypes(job, descriptor, joined(pieces, job.sourceMap))
  return { descriptor, code: code + importCode, map, hasRender: template !== null, script, deps: script?.deps, imports: script?.imports }
}

module.exports = { compileInSteps, compileScriptBlock, compileTemplateBlock, parseBlocks, withoutTypes }
