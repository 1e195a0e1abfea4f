// The package as users get it: packed or cloned, and installed in an empty folder. `npm run test:package` runs this.
const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { pathToFileURL } = require('node:url')
const { gzipSync } = require('node:zlib')
const manifest = require('../../package.json')
const { Project, ROOT } = require('../support/project.js')

const { vite, vue } = require('../e2e/package.json').devDependencies
const ENTRIES = Object.keys(manifest.exports).flatMap((key) => (key.endsWith('.json') ? [] : [path.posix.join('vueloce', key)]))
const { NODE_TEST_CONTEXT, VUELOCE_WASM, ...ENV } = process.env

const APP = {
  'package.json': '{ "private": true, "type": "module" }',
  'index.html': '<div id="app"></div><script type="module" src="./src/main.js"></script>',
  'vite.config.js': "import vue from 'vueloce/vite'\nexport default { plugins: [vue()], build: { rollupOptions: { output: { entryFileNames: 'app.js' } } } }",
  'src/main.js': "import { createApp } from 'vue'\nimport App from './App.vue'\ncreateApp(App).mount('#app')",
  'src/props.ts': 'export interface Props { greeting?: string }',
  'src/App.vue': `<script setup lang="ts">
    import type { Props } from './props'
    const { greeting = 'Ciao' } = defineProps<Props>()
    </script>
    <template><h1>{{ greeting }}, mondo</h1></template>`,
  'compile.js': `import fs from 'node:fs'
    import { compile, compileMany } from 'vueloce'
    const file = { filename: 'src/App.vue', source: fs.readFileSync('src/App.vue', 'utf8') }
    await compileMany([file])
    console.log(compile(file.source, file).code)`,
}
const COMPILED_PROP = /greeting: \{ type: String, required: false, default: 'Ciao' \}/

function attempt(cwd, [program, ...args], env = {}) {
  return spawnSync(program, args, { cwd, encoding: 'utf8', env: { ...ENV, ...env }, shell: process.platform === 'win32' && program.startsWith('np') })
}

function run(cwd, command, env) {
  const result = attempt(cwd, command, env)
  assert.equal(result.status, 0, `${command.join(' ')}\n${result.stdout}${result.stderr}`)
  return result
}

const npx = (...args) => ['npx', '--no', '--', ...args]
const install = (...args) => ['npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', `vite@${vite}`, `vue@${vue}`, ...args]

async function testWhatUsersDo(t, app) {
  await t.test('npx vueloce build', async () => {
    run(app.folder, npx('vueloce', 'build', 'src', '-o', 'built'))
    assert.equal(await app.render('built/App.vue.js'), '<h1>Ciao, mondo</h1>')
  })

  await t.test('compile(), through the addon', () => {
    const { stdout, stderr } = run(app.folder, ['node', 'compile.js'])
    assert.match(stdout, COMPILED_PROP)
    assert.equal(stderr, '')
  })

  await t.test('vite build', () => {
    run(app.folder, npx('vite', 'build'))
    assert.match(app.read('dist/app.js'), /greeting:\{default:.Ciao.\}[^]*, mondo/)
  })

  await t.test('each entry gives the same names to import and require', () => {
    app.write({
      'entries.js': `import assert from 'node:assert'
        import { createRequire } from 'node:module'
        for (const entry of ${JSON.stringify(ENTRIES)}) {
          const [imported, required] = [await import(entry), createRequire(import.meta.url)(entry)]
          for (const name of Object.keys(required)) assert.equal(imported[name], required[name], entry + ' ' + name)
        }`,
    })
    run(app.folder, ['node', 'entries.js'])
  })
}

test('the tarball', async (t) => {
  const app = new Project(t, APP)
  const tarball = app.path(`vueloce-${manifest.version}.tgz`)
  const installed = app.path('node_modules/vueloce')
  run(ROOT, ['npm', 'pack', '--pack-destination', app.folder])
  run(app.folder, install('--ignore-scripts', tarball, `@types/node@${manifest.devDependencies['@types/node']}`))

  await testWhatUsersDo(t, app)

  await t.test('publint finds nothing', () => {
    assert.match(run(__dirname, npx('publint', 'run', tarball, '--strict'), { NO_COLOR: '1' }).stdout, /All good/)
  })

  await t.test('@arethetypeswrong/cli finds nothing', () => {
    const { analysis } = JSON.parse(attempt(__dirname, npx('attw', tarball, '--format', 'json')).stdout)
    assert.equal(analysis.types.kind, 'included')
    assert.deepEqual(analysis.problems, [])
  })

  await t.test('the declarations accept right uses and refuse wrong ones', () => {
    const uses = `${ENTRIES.map((entry, index) => `import * as entry${index} from '${entry}'`).join('\n')}
      import { compile } from 'vueloce'
      import { compileToFunction } from 'vueloce/browser'
      import plugin from 'vueloce/vite'
      import type { PluginOption } from 'vite' with { 'resolution-mode': 'import' }
      export const code: string = compile('', { filename: 'A.vue' }).code
      export const plugins: PluginOption[] = [plugin({ include: /\\.vue$/ })]
      // @ts-expect-error
      compile('', { filename: 'A.vue', vue: 4 })
      // @ts-expect-error
      compileToFunction('<p />')`
    app.write({ 'uses.mts': uses, 'uses.cts': uses })
    const tsc = ['node', require.resolve('typescript/bin/tsc'), '--strict', '--noEmit', '--skipLibCheck', '--target', 'es2022']
    run(app.folder, [...tsc, '--module', 'node16', 'uses.mts', 'uses.cts'])
    run(app.folder, [...tsc, '--module', 'preserve', 'uses.mts'])
  })

  await t.test('the WebAssembly module is at most 500 kB gzipped', () => {
    const { length } = gzipSync(fs.readFileSync(path.join(installed, 'dist/vueloce.wasm')))
    assert.ok(length <= 500_000, `it is ${length} bytes`)
  })

  await t.test('the addon needs no C++ runtime from the system', { skip: process.platform !== 'linux' }, () => {
    for (const name of ['vueloce', 'vueloce.node']) {
      const { stdout } = run(installed, ['readelf', '--dynamic', `dist/native/linux-${process.arch}/${name}`])
      assert.match(stdout, /libc\.so/)
      assert.doesNotMatch(stdout, /libstdc\+\+|libgcc|libfmt/)
    }
  })

  await t.test('on a platform that it was not built for', () => {
    fs.rmSync(path.join(installed, 'dist/native'), { recursive: true })
    const { stdout, stderr } = run(app.folder, ['node', 'compile.js'])
    assert.match(stdout, COMPILED_PROP)
    assert.match(stderr, /^vueloce: there is no native addon for .* WebAssembly.*\n$/)
    run(app.folder, npx('vite', 'build'))
  })
})

test('an install from a git URL', async (t) => {
  // The files as they are now, whether or not they have been committed.
  const repository = new Project(t)
  const files = run(ROOT, ['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard']).stdout.split('\0')
  for (const file of files.filter((name) => name && fs.existsSync(path.join(ROOT, name)))) {
    fs.cpSync(path.join(ROOT, file), repository.path(file))
  }
  const git = (...args) => run(repository.folder, ['git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args])
  git('init')
  git('add', '--all')
  git('commit', '--no-gpg-sign', '--message', 'Snapshot')

  const app = new Project(t, APP)
  // An empty folder for the WASI SDK hides the tools for WebAssembly, which such an install must be able to do without.
  // So it must without Clang, and this is the one test of a build by the system's own compiler.
  run(app.folder, install(`git+${pathToFileURL(repository.folder)}`), { WASI_SDK_PATH: new Project(t).folder, CXX: 'c++' })
  await testWhatUsersDo(t, app)
})

test('a build without CMake says what to install', (t) => {
  const { status, stderr } = attempt(ROOT, [process.execPath, 'scripts/package.js', 'prepare'], {
    PATH: new Project(t).folder,
    npm_config_local_prefix: new Project(t).folder,
  })
  assert.equal(status, 1)
  assert.match(stderr, /CMake 3\.24 or later and a C\+\+20 compiler[^]*install.* (cmake|Kitware)/)
})
