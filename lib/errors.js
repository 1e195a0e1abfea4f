'use strict'
// Gives diagnostics the shapes of the official compiler's errors, which bundlers take apart.

/** @import { CompilerError, Diagnostic, ParserOptions, Range, SourceLocation } from './types.js' */

// See the ranges in src/base/diagnostics.h.
const FIRST_OWN_CODE = 1000
// These two are about the options, not about a place in the source.
const UNLOCATED_CODES = [50, 51]

/**
 * @param {Range} range
 * @param {string} source
 * @returns {SourceLocation}
 */
const withSource = ({ start, end }, source) => ({ start, end, source: source.slice(start.offset, end.offset) })

/**
 * @param {Diagnostic} diagnostic
 * @param {string} source
 * @returns {CompilerError}
 */
function compilerError({ code, message, loc }, source) {
  /** @type {CompilerError} */
  const error = new SyntaxError(message)
  if (code < FIRST_OWN_CODE) error.code = code
  if (!UNLOCATED_CODES.includes(code)) error.loc = withSource(loc, source)
  return error
}

/**
 * @param {Diagnostic[] | undefined} diagnostics
 * @param {string} source
 */
const compilerErrors = (diagnostics, source) => diagnostics?.map((each) => compilerError(each, source)) ?? []

/**
 * Hands what a template call found to `onWarn` and `onError`.
 * @param {Partial<import('./bridge.js').Reply>} reply
 * @param {string} source
 * @param {ParserOptions} options
 */
function report(reply, source, { onError, onWarn }) {
  for (const warning of compilerErrors(reply.warnings, source)) {
    if (onWarn) onWarn(warning)
    else console.warn(`[Vue warn] ${warning.message}`)
  }
  for (const error of compilerErrors(reply.errors, source)) {
    if (!onError) throw error
    onError(error)
  }
}

module.exports = { compilerError, compilerErrors, report, withSource }
