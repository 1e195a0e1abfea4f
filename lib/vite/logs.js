'use strict'
const { generateCodeFrame } = require('../code-frame.js')

/**
 * An error or a warning of the compiler, as Vite shows it in the terminal and in its overlay.
 * @param {string | { message: string, stack?: string, loc?: Partial<import('../types.js').Range> }} problem
 * @param {string} file
 * @param {string} [source] The text that its positions count in. Without it, they are left out.
 */
function toLog(problem, file, source) {
  if (typeof problem === 'string') return { id: file, message: problem }
  const { message, loc: { start, end } = {} } = problem
  const log = { id: file, message, stack: problem.stack }
  if (!start || source === undefined) return log
  const loc = { file, line: start.line, column: start.column - 1 }
  return { ...log, loc, frame: generateCodeFrame(source, start.offset, end?.offset) }
}

module.exports = { toLog }
