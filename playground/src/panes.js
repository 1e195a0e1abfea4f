// What each tab shows, and how a place in it leads back to the source.
import { TraceMap, originalPositionFor } from '@jridgewell/trace-mapping'
import { compile, inspect } from 'vueloce/browser'

/** @import { CompileOptions, CompileResult, Diagnostic } from 'vueloce/browser' */
/** @typedef {{ line: number, column: number }} Place Lines count from 1, and columns from 0. */

/**
 * @typedef {object} Output
 * @property {string} text
 * @property {Diagnostic[]} errors
 * @property {(place: Place) => Place | undefined} originOf
 */

/**
 * @typedef {object} Pane
 * @property {string} id
 * @property {string} label
 * @property {'tree' | 'javascript' | 'css'} language
 * @property {string} whenEmpty
 * @property {(source: string, options: CompileOptions) => Output} produce
 */

/**
 * @param {CompileResult['map']} map
 * @returns {Output['originOf']}
 */
function tracer(map) {
  const traced = map && new TraceMap(JSON.stringify(map))
  return (place) => {
    const origin = traced && originalPositionFor(traced, place)
    return origin?.line ? origin : undefined
  }
}

/** @type {(stage: 'parse' | 'transform') => Pane['produce']} */
const tree = (stage) => (source, options) => {
  const text = inspect(source, { ...options, stage }).trimEnd()
  const lines = text.split('\n')
  /** @param {Place} place */
  function originOf({ line }) {
    const [, row, column] = lines[line - 1]?.match(/\((\d+):(\d+)\)$/) ?? []
    return row ? { line: Number(row), column: Number(column) - 1 } : undefined
  }
  return { text, errors: text ? [] : compile(source, options).errors, originOf }
}

/** @type {(target: Partial<CompileOptions>) => Pane['produce']} */
const code = (target) => (source, options) => {
  const { code: text, map, errors } = compile(source, { ...options, ...target, sourceMap: true })
  return { text, errors, originOf: tracer(map) }
}

/** @type {Pane['produce']} */
function css(source, options) {
  const { styles, errors } = compile(source, { ...options, sourceMap: true })
  let nextLine = 1
  const blocks = styles.map(({ code: text, map }) => {
    const firstLine = nextLine
    nextLine += text.split('\n').length
    return { firstLine, trace: tracer(map) }
  })
  /** @param {Place} place */
  function originOf({ line, column }) {
    const block = blocks.findLast(({ firstLine }) => firstLine <= line)
    return block?.trace({ line: line - block.firstLine + 1, column })
  }
  return { text: styles.map((style) => style.code).join('\n'), errors, originOf }
}

const NO_CODE = 'There is no code.'

/** @type {Pane[]} */
export const PANES = [
  { id: 'parse', label: 'Parse tree', language: 'tree', whenEmpty: 'The file is empty.', produce: tree('parse') },
  { id: 'transform', label: 'Transformed', language: 'tree', whenEmpty: 'There is no template.', produce: tree('transform') },
  { id: 'client', label: 'Client', language: 'javascript', whenEmpty: NO_CODE, produce: code({}) },
  { id: 'server', label: 'Server', language: 'javascript', whenEmpty: NO_CODE, produce: code({ ssr: true }) },
  { id: 'vue2', label: 'Vue 2', language: 'javascript', whenEmpty: NO_CODE, produce: code({ vue: 2 }) },
  { id: 'css', label: 'CSS', language: 'css', whenEmpty: 'There are no styles.', produce: css },
]
