'use strict'

const LINES_OF_CONTEXT = 2

/**
 * Shows the lines around a range of `source`, with the range underlined.
 * @param {string} source
 * @param {number} [start]
 * @param {number} [end]
 */
function generateCodeFrame(source, start = 0, end = source.length) {
  const lines = source.split('\n')
  /** @param {number} offset */
  const lineAt = (offset) => source.slice(0, Math.max(offset, 0)).split('\n').length - 1
  const [first, last] = [lineAt(start), lineAt(Math.max(start, end - 1))]
  const shownEnd = Math.min(last + LINES_OF_CONTEXT + 1, lines.length)
  const width = String(shownEnd).length

  const rows = []
  let lineStart = source.slice(0, Math.max(start, 0)).lastIndexOf('\n') + 1
  for (let index = Math.max(first - LINES_OF_CONTEXT, 0); index < shownEnd; index++) {
    const text = lines[index].replace(/\r$/, '')
    rows.push(`${String(index + 1).padStart(width)} | ${text}`)
    if (index < first || index > last) continue
    const before = text.slice(0, Math.max(start - lineStart, 0))
    const length = Math.min(end - lineStart, text.length) - before.length
    // Tabs are kept, so that the marks line up whatever their width.
    rows.push(`${' '.repeat(width)} | ${before.replace(/[^\t]/g, ' ')}${'^'.repeat(Math.max(length, 1))}`)
    lineStart += lines[index].length + 1
  }
  return rows.join('\n')
}

module.exports = { generateCodeFrame }
