'use strict'
// Draws the README's chart.
const fs = require('node:fs')

/** @typedef {{ title: string, bars: { name: string, value: number }[] }} Group Values are in MB/s. */

const WIDTH = 720
const LABEL_WIDTH = 130
const LONGEST_BAR = 500
const ROW = 22

/**
 * @param {string} file
 * @param {Group[]} groups
 */
function writeChart(file, groups) {
  const largest = Math.max(...groups.flatMap(({ bars }) => bars.map(({ value }) => value)))
  const shapes = []
  let y = 0
  for (const { title, bars } of groups) {
    y += ROW * 1.4
    shapes.push(`<text x="12" y="${Math.round(y - 6)}" font-weight="600">Whole components: ${title}</text>`)
    for (const { name, value } of bars) {
      const length = Math.round((value / largest) * LONGEST_BAR)
      const top = Math.round(y)
      shapes.push(
        `<text x="${LABEL_WIDTH - 8}" y="${top + 14}" text-anchor="end">${name}</text>`,
        `<rect x="${LABEL_WIDTH}" y="${top + 2}" width="${length}" height="16" rx="2" fill="${name.startsWith('vueloce') ? '#2f9e6e' : '#9aa4af'}"/>`,
        `<text x="${LABEL_WIDTH + length + 6}" y="${top + 14}">${value.toFixed(1)} MB/s</text>`,
      )
      y += ROW
    }
  }
  const size = `width="${WIDTH}" height="${Math.round(y + 12)}"`
  const opening = `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="system-ui, sans-serif" font-size="13" fill="#1f2328">`
  fs.writeFileSync(file, [opening, `<rect ${size} rx="6" fill="#fff"/>`, ...shapes, '</svg>\n'].join('\n'))
  console.log(`\nThe chart is in ${file}`)
}

module.exports = { writeChart }
