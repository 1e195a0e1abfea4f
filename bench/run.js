'use strict'
// Times vueloce beside the official compiler and Vize. Arguments pick among `PARTS`; by default all run.
const { execFileSync, spawnSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { MORE_PACKAGES, PACKAGES, VUE_2_PACKAGES, folderOf, unpackPackages } = require('../scripts/published.js')
const { fail, installNpmPackages, npm, readManifest, root } = require('../scripts/tools.js')
const { writeChart } = require('./chart.js')
const { MODES } = require('./contenders.js')
const { showGrowth } = require('./growth.js')
const { JOBS } = require('./jobs.js')
const { compareUnusualInputs } = require('./unusual.js')
const { median } = require('./statistics.js')

const COMMAND = path.join(root, 'build', 'vueloce')
const ALL_PACKAGES = [...PACKAGES, ...VUE_2_PACKAGES, ...MORE_PACKAGES]
const ROUNDS = 3

/** Vize asks for Node 22, so npm leaves its binary out on Node 20, where it runs too. */
function installVize() {
  installNpmPackages(__dirname)
  const flavour = process.platform === 'linux' ? '-gnu' : process.platform === 'win32' ? '-msvc' : ''
  const binary = `@vizejs/native-${process.platform}-${process.arch}${flavour}`
  if (fs.existsSync(path.join(__dirname, 'node_modules', binary))) return
  const { vize } = readManifest(__dirname).devDependencies
  npm(['install', '--no-save', '--force', '--no-audit', '--no-fund', '--loglevel=error', `${binary}@${vize}`], { cwd: __dirname })
}

/** @param {number} value */
const rounded = (value) => Number(value.toFixed(1))

/**
 * The compilers take turns, so that a busy spell of the machine slows them alike.
 * @param {string} job
 * @param {string} input
 * @returns {Record<string, Record<string, number>>} For each compiler, the median of each figure.
 */
function measureInRounds(job, input) {
  const names = Object.keys(JOBS[job].contenders)
  const env = { ...process.env, NODE_ENV: JOBS[job].isProd ? 'production' : 'development' }
  /** @param {string} name */
  const measure = (name) => JSON.parse(execFileSync(process.execPath, [path.join(__dirname, 'measure.js'), job, name], { env, input }).toString())
  const rounds = Array.from({ length: ROUNDS }, () => names.map(measure))
  /** @param {number} column */
  const medians = (column) => Object.keys(rounds[0][column]).map((key) => [key, median(rounds.map((round) => round[column][key]))])
  return Object.fromEntries(names.map((name, column) => [name, Object.fromEntries(medians(column))]))
}

/** @param {string} job */
function compareLibraries(job) {
  const files = JOBS[job].files()
  const bytes = files.reduce((sum, { source }) => sum + Buffer.byteLength(source), 0)
  const results = measureInRounds(job, JSON.stringify(files))
  const peer = 'vize' in results ? 'vize' : 'official'
  const rows = Object.entries(results).map(([name, { first, warm, peakKilobytes, refused }]) => [
    name,
    {
      'first pass, ms': Math.round(first),
      'warm, ms': rounded(warm),
      'MB/s': rounded(bytes / warm / 1000),
      [`times ${peer}`]: rounded(results[peer].warm / warm),
      'peak MB': Math.round(peakKilobytes / 1024),
      refused,
    },
  ])
  console.log(`\nFrom Node: ${job} (${files.length} files, ${rounded(bytes / 1e6)} MB)`)
  console.table(Object.fromEntries(rows))
  return { title: job, bars: Object.entries(results).map(([name, { warm }]) => ({ name, value: bytes / warm / 1000 })) }
}

/**
 * The median time from start to exit, and the number of files written.
 * @param {number} runs
 * @param {(output: string) => string[]} commandFor
 */
function timeProcess(runs, commandFor) {
  let written = 0
  const times = Array.from({ length: runs }, () => {
    const output = fs.mkdtempSync(path.join(os.tmpdir(), 'vueloce-bench-'))
    const [program, ...args] = commandFor(output)
    const start = performance.now()
    const { error } = spawnSync(program, args, { stdio: 'ignore' })
    const time = performance.now() - start
    if (error) fail(`Could not run ${program}: ${error.message}`)
    written = fs.readdirSync(output, { recursive: true, withFileTypes: true }).filter((each) => each.isFile()).length
    fs.rmSync(output, { recursive: true })
    return time
  })
  return { ms: rounded(median(times)), 'files written': written }
}

function compareCommands() {
  const component = path.join(root, 'examples/tasks/src/components/TaskItem.vue')
  console.log('\nThe whole process: one small component')
  console.table({
    'node -e 0': timeProcess(31, () => [process.execPath, '-e', '0']),
    'vueloce build': timeProcess(31, (output) => [COMMAND, 'build', component, '-o', output]),
  })

  // Vize takes eight times as long if the packages lie inside this checkout, so both get a copy.
  const all = fs.mkdtempSync(path.join(os.tmpdir(), 'vueloce-bench-'))
  fs.cpSync(path.dirname(folderOf(PACKAGES[0])), all, { recursive: true })
  const vize = [process.execPath, path.join(__dirname, 'node_modules/vize/bin/vize')]
  console.log(`\nThe whole process: the components of ${ALL_PACKAGES.length} packages, to plain JavaScript, on ${os.availableParallelism()} cores`)
  console.table({
    'vize build': timeProcess(5, (output) => [...vize, 'build', all, '-o', output, '--continue-on-error']),
    'vueloce build': timeProcess(5, (output) => [COMMAND, 'build', all, '-o', output, '--no-css']),
  })
  fs.rmSync(all, { recursive: true })
}

function compareHotUpdates() {
  installNpmPackages(path.join(root, 'tests/e2e'))
  const env = { ...process.env, NODE_ENV: 'development' }
  /** @param {string} plugin */
  const time = (plugin) => ({ ms: rounded(Number(execFileSync(process.execPath, [path.join(__dirname, 'hot-update.js'), plugin], { env }))) })
  console.log("\nOne hot update in Vite's dev server")
  console.table({ '@vitejs/plugin-vue': time('@vitejs/plugin-vue'), 'vueloce/vite': time(path.join(root, 'lib/vite/index.js')) })
}

const PARTS = ['library', 'command', 'hot-update', 'growth', 'unusual']
const parts = process.argv.length > 2 ? process.argv.slice(2) : PARTS
if (!parts.every((part) => PARTS.includes(part))) fail(`Usage: npm run bench -- [${PARTS.join('] [')}]`)
installVize()
unpackPackages(ALL_PACKAGES)
console.log(`${os.cpus()[0]?.model}, Node ${process.version}. The packages are listed in scripts/published.js.`)
if (parts.includes('command')) compareCommands()
if (parts.includes('hot-update')) compareHotUpdates()
if (parts.includes('growth')) showGrowth()
// These make this process large. A child then takes longer to start, and starts with its parent's peak memory.
if (parts.includes('library')) {
  const groups = Object.keys(JOBS).map(compareLibraries)
  writeChart(path.join(root, 'build', 'speed.svg'), groups.filter(({ title }) => title in MODES))
}
if (parts.includes('unusual')) compareUnusualInputs()
