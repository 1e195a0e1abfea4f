'use strict'
// The JavaScript end of bindings/wasm: gives the module the same two functions that the addon has.

/** @import { Binding } from '../bridge.js' */

/**
 * The files that the module can read for imported types. What cannot be read gives `undefined`.
 * @typedef {object} Disk
 * @property {(path: string) => { entry: number, stat?: number[] }} stat See `Entry` and `Stat` in bindings/wasm/javascript.h.
 * @property {(path: string) => string | undefined} read
 * @property {(path: string) => string | undefined} realPath
 * @property {(path: string) => string[] | undefined} list
 */

/**
 * @typedef {object} Exchange One call, and its reply.
 * @property {string} operation
 * @property {string} options
 * @property {string} source
 * @property {Parameters<Binding['call']>[3]} host
 * @property {string} [reply]
 */

/** @typedef {{ memory: WebAssembly.Memory, _initialize(): void, call(hasHost: boolean): void }} Exports */

const NOTHING = -1
const NOT_IMPLEMENTED = 52 // WASI's ENOSYS.
const MILLISECONDS_BETWEEN_PAUSES = 10

const encoder = new TextEncoder()
const decoder = new TextDecoder('utf-8', { ignoreBOM: true })

/**
 * The C library refers to these on its way to reporting a failure, which ends in a trap either way.
 * @type {WebAssembly.ModuleImports}
 */
const noSystem = new Proxy({}, { get: () => () => NOT_IMPLEMENTED })

/**
 * @param {WebAssembly.Module} module
 * @param {Disk} disk
 * @returns {(exchange: Exchange) => void} It may be called again from a function of the host.
 */
function instantiate(module, disk) {
  /** @type {Exchange} */
  let current
  let offered = ''

  // Memory that has grown has a new buffer, so no view is kept.
  /** @type {(at: number, size: number) => Uint8Array} */
  const bytes = (at, size) => new Uint8Array(exports.memory.buffer, at, size)
  /** @type {(at: number, size: number) => string} */
  const text = (at, size) => decoder.decode(bytes(at, size))
  /** @type {(string: string | undefined) => number} */
  const offer = (string) => (string === undefined ? NOTHING : (offered = string).length)

  /** @type {Record<string, (...numbers: number[]) => unknown>} */
  const js = {
    operation: () => offer(current.operation),
    options: () => offer(current.options),
    source: () => offer(current.source),
    ask: (number, at, size) => offer(current.host?.(number, text(at, size))),
    reply: (at, size) => (current.reply = text(at, size)),
    read: (at, size) => offer(disk.read(text(at, size))),
    realPath: (at, size) => offer(disk.realPath(text(at, size))),
    list: (at, size) => offer(disk.list(text(at, size))?.concat('').join('/')),
    write: (at, capacity) => encoder.encodeInto(offered, bytes(at, capacity)).written,
    stat(at, size, found) {
      const { entry, stat = [] } = disk.stat(text(at, size))
      new Float64Array(exports.memory.buffer, found, stat.length).set(stat)
      return entry
    },
  }
  const exports = /** @type {Exports} */ (new WebAssembly.Instance(module, { js, wasi_snapshot_preview1: noSystem }).exports)
  exports._initialize()

  return (exchange) => {
    const outer = current
    current = exchange
    try {
      exports.call(Boolean(exchange.host))
    } finally {
      current = outer
    }
  }
}

/**
 * @param {WebAssembly.Module} module
 * @param {Disk} disk
 * @returns {Binding}
 */
function createBinding(module, disk) {
  let run = instantiate(module, disk)

  /** @type {Binding['call']} */
  function call(operation, options, source, host) {
    /** @type {Exchange} */
    const exchange = { operation, options, source, host }
    try {
      run(exchange)
    } catch (cause) {
      run = instantiate(module, disk) // No destructor has run, so the old instance cannot be trusted.
      throw new Error('vueloce: WebAssembly stopped. The source may need more memory or stack than there is.', { cause })
    }
    if (exchange.reply === undefined) throw new TypeError('vueloce: unknown operation')
    return exchange.reply
  }

  /** @type {Binding['callMany']} */
  async function callMany(operation, options, sources) {
    // There is one thread, so the event loop gets its turns in between.
    const replies = []
    let nextPause = 0
    for (const [index, source] of sources.entries()) {
      if (performance.now() > nextPause) {
        await new Promise((resolve) => setTimeout(resolve))
        nextPause = performance.now() + MILLISECONDS_BETWEEN_PAUSES
      }
      replies.push(call(operation, options[index], source))
    }
    return { replies, joined: '' }
  }

  return { call, callMany }
}

module.exports = { createBinding }
