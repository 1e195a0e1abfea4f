'use strict'
// Real components for the differential test and the benchmark, from pinned versions of published packages.
const fs = require('node:fs')
const path = require('node:path')
const { npm, root, run } = require('./tools.js')

const PACKAGES = ['primevue@4.5.5', 'reka-ui@2.11.0', 'vitepress@1.6.4', '@nuxt/ui@2.22.3']
// Only the benchmark takes these.
const VUE_2_PACKAGES = ['element-ui@2.15.14']
const MORE_PACKAGES = ['@rancher/shell@3.0.13', '@slidev/client@53.0.0', 'wot-design-uni@1.14.0', 'vux@2.11.2']
/** @type {Record<string, object>} Packages are published without the settings that give meaning to their aliases. */
const PATHS = {
  'reka-ui@2.11.0': { '@/*': ['./src/*'] },
  '@rancher/shell@3.0.13': { '@shell/*': ['./*'], '@components/*': ['./rancher-components/*'] },
}
const FOLDER = path.join(root, '.cache', 'published')

/** @param {string} spec */
const folderOf = (spec) => path.join(FOLDER, spec.replace('/', '+'))

/** Unpacks each package that is not there yet. Its dependencies are left out, and none of its scripts runs. */
function unpackPackages(specs = PACKAGES) {
  for (const spec of specs.filter((each) => !fs.existsSync(folderOf(each)))) {
    fs.mkdirSync(FOLDER, { recursive: true })
    const scratch = fs.mkdtempSync(path.join(FOLDER, '..', 'unpacking-'))
    npm(['pack', '--loglevel=error', '--ignore-scripts', spec], { cwd: scratch, stdio: ['ignore', 'ignore', 'inherit'] })
    run('tar', ['xzf', fs.readdirSync(scratch)[0]], { cwd: scratch })
    const compilerOptions = { module: 'esnext', moduleResolution: 'bundler', paths: PATHS[spec] ?? {} }
    fs.writeFileSync(path.join(scratch, 'package', 'tsconfig.json'), JSON.stringify({ compilerOptions }))
    fs.renameSync(path.join(scratch, 'package'), folderOf(spec))
    fs.rmSync(scratch, { recursive: true })
  }
}

/**
 * @param {string} spec One of the packages above.
 * @returns {{ filename: string, source: string }[]}
 */
function componentsOf(spec) {
  return fs
    .readdirSync(folderOf(spec), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.vue'))
    .sort()
    .map((name) => path.join(folderOf(spec), name))
    .map((filename) => ({ filename, source: fs.readFileSync(filename, 'utf8') }))
}

module.exports = { MORE_PACKAGES, PACKAGES, VUE_2_PACKAGES, componentsOf, folderOf, unpackPackages }
