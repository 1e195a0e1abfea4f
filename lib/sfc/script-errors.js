'use strict'
// The errors that compileScript throws come from three places in the official compiler, each with its own shape.
const { generateCodeFrame } = require('../code-frame.js')
const { compilerError } = require('../errors.js')

/** @import { Diagnostic, Position } from '../types.js' */

// See the ranges in src/base/diagnostics.h.
const FIRST_SYNTAX_CODE = 1100
const FIRST_MACRO_CODE = 1300

/** @param {Diagnostic} diagnostic */
const isFromTemplate = ({ code }) => code < FIRST_SYNTAX_CODE
/** @param {Diagnostic} diagnostic */
const isSyntaxError = ({ code }) => code >= FIRST_SYNTAX_CODE && code < FIRST_MACRO_CODE

/**
 * @param {Diagnostic} diagnostic
 * @param {{ filename: string, source: string }} file
 */
function framedMessage({ message, loc }, { filename, source }) {
  return `${message}\n\n${filename}\n${generateCodeFrame(source, loc.start.offset, loc.end.offset)}\n`
}

/**
 * Shaped like Babel's error, which counts from the start of the script, and columns from 0.
 * @param {string} message
 * @param {Position} at
 * @param {Position} [origin]
 */
function syntaxError(message, at, origin = { offset: 0, line: 1, column: 1 }) {
  const column = at.column - (at.line === origin.line ? origin.column : 1)
  const loc = { line: at.line - origin.line + 1, column, index: at.offset - origin.offset }
  return Object.assign(new SyntaxError(message), { code: 'BABEL_PARSER_SYNTAX_ERROR', loc, pos: loc.index })
}

/**
 * @param {Diagnostic} diagnostic
 * @param {import('./parse.js').SFCDescriptor} descriptor
 * @returns {Error}
 */
function scriptError(diagnostic, descriptor) {
  const message = framedMessage(diagnostic, descriptor)
  if (isFromTemplate(diagnostic)) return compilerError({ ...diagnostic, message }, descriptor.source)
  if (!isSyntaxError(diagnostic)) return new Error(`[vueloce] ${message}`)

  const { start } = diagnostic.loc
  const block = [descriptor.script, descriptor.scriptSetup].find(
    (each) => each && each.loc.start.offset <= start.offset && start.offset <= each.loc.end.offset,
  )
  return syntaxError(`[vueloce] ${message}`, start, block?.loc.start)
}

module.exports = { framedMessage, isFromTemplate, isSyntaxError, scriptError, syntaxError }
