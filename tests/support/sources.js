// Real source files for tests. By default a few are taken from node_modules; VUELOCE_SOURCES names another folder,
// VUELOCE_FILES says how many to take, and VUELOCE_SEED picks which.
const fs = require('node:fs')
const path = require('node:path')

const FOLDER = process.env.VUELOCE_SOURCES ?? path.join(__dirname, '../../node_modules')
const FILES = Number(process.env.VUELOCE_FILES ?? 40)
const LARGEST_FILE = 60_000

/** A `[lang, source]` for every kind of syntax. */
const SAMPLES = fs
  .readFileSync(path.join(__dirname, '../fixtures/syntax.txt'), 'utf8')
  .trim()
  .split(/\r?\n/)
  .map((line) => line.match(/^(\w+): (.*)/).slice(1))

/** Returns a function that gives whole numbers below its argument, the same ones for the same seed. */
function seededRandom(seed = Number(process.env.VUELOCE_SEED ?? 1)) {
  let state = seed
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return Math.floor((state / 2 ** 32) * limit)
  }
}

/** Yields `{ file, source }` for a sample of the files whose names match. */
function* sampleFiles(pattern) {
  const random = seededRandom()
  const names = fs.readdirSync(FOLDER, { recursive: true }).filter((name) => pattern.test(name)).sort()
  for (let left = FILES; left > 0 && names.length > 0; ) {
    const file = path.join(FOLDER, names.splice(random(names.length), 1)[0])
    const stats = fs.statSync(file)
    if (!stats.isFile() || stats.size > LARGEST_FILE) continue
    left--
    yield { file, source: fs.readFileSync(file, 'utf8') }
  }
}

const piecesOf = (source) => source.match(/\s*(?:[\w$]+|=>|\.\.\.|\S)/gu) ?? []
const PIECES = [...new Set(SAMPLES.flatMap(([, source]) => piecesOf(source))), '\n']

/** Drops, repeats, adds or replaces one token. */
function altered(source, random) {
  const pieces = piecesOf(source)
  const at = random(pieces.length)
  const other = PIECES[random(PIECES.length)]
  pieces.splice(at, 1, ...[[], [pieces[at], pieces[at]], [other, pieces[at]], [other]][random(4)])
  return pieces.join('')
}

module.exports = { FILES, SAMPLES, altered, sampleFiles, seededRandom }
