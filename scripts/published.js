'use strict'
// Real components for the differential test and the benchmark, from pinned versions of published packages.
const fs = require('node:fs')
const path = require('node:path')
const { npm, root, run } = require('./tools.js')

const PACKAGES = ['primevue@4.5.5', 'reka-ui@2.11.0', 'vitepress@1.6.4', '@nuxt/ui@2.22.3']
const VUE_2_PACKAGES = ['element-ui@2.15.14']
const FOLDER = path.join(root, '.cache', 'published')

/** @param {string} spec */
const folderOf = (spec) => path.join(VUE_2_PACKAGES.includes(spec) ? `${FOLDER}-vue2` : FOLDER, spec.replace('/', '+'))

/** Unpacks each package that is not there yet. Its dependencies are left out, and none of its scripts runs. */
function unpackPackages() {
  for (const spec of [...PACKAGES, ...VUE_2_PACKAGES].filter((each) => !fs.existsSync(folderOf(each)))) {
    fs.mkdirSync(path.dirname(folderOf(spec)), { recursive: true })
    const scratch = fs.mkdtempSync(path.join(FOLDER, '..', 'unpacking-'))
    npm(['pack', '--loglevel=error', '--ignore-scripts', spec], { cwd: scratch, stdio: ['ignore', 'ignore', 'inherit'] })
    run('tar', ['xzf', fs.readdirSync(scratch)[0]], { cwd: scratch })
    // The packages are published without the settings that give meaning to `@/`.
    const compilerOptions = { module: 'esnext', moduleResolution: 'bundler', paths: { '@/*': ['./src/*'] } }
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

module.exports = { PACKAGES, VUE_2_PACKAGES, componentsOf, folderOf, unpackPackages }
