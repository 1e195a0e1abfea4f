'use strict'
// Prints the median milliseconds from an edit to the new module in Vite's dev server: node hot-update.js PLUGIN
const fs = require('node:fs')
const { createRequire } = require('node:module')
const os = require('node:os')
const path = require('node:path')
const { pathToFileURL } = require('node:url')
const { median } = require('./statistics.js')

const EDITS = 101
const COMPONENT = 'SelectMenu.vue'
const TOOLS = path.join(__dirname, '../tests/e2e')

/** @param {string} name A package of the end-to-end tests, or a file. */
const load = (name) => import(pathToFileURL(createRequire(path.join(TOOLS, 'package.json')).resolve(name)).href)

/** The component's other imports are not what is measured. */
const emptyImports = {
  name: 'empty-imports',
  enforce: 'pre',
  /** @param {string} id */
  resolveId: (id) => (id.startsWith('@') || id.endsWith('Icon.vue') ? '\0empty' : undefined),
  /** @param {string} id */
  load: (id) => (id === '\0empty' ? '' : undefined),
}

/** @param {string} root */
async function startServer(root) {
  for (const name of [COMPONENT, 'menu.ts']) fs.cpSync(path.join(__dirname, 'training', name), path.join(root, name))
  fs.symlinkSync(path.join(TOOLS, 'node_modules'), path.join(root, 'node_modules'), 'junction')
  const [{ createServer }, { default: vue }] = await Promise.all([load('vite'), load(process.argv[2])])
  return createServer({
    root,
    cacheDir: path.join(root, 'cache'),
    configFile: false,
    logLevel: 'error',
    plugins: [emptyImports, vue()],
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  })
}

async function main() {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vueloce-bench-')))
  const server = await startServer(root)
  const { client } = server.environments
  const file = path.join(root, COMPONENT)
  const source = fs.readFileSync(file, 'utf8')
  await client.transformRequest(`/${COMPONENT}`)

  const times = []
  for (let edit = 0; edit < EDITS; edit++) {
    fs.writeFileSync(file, source.replace('<PopperRoot>', `<PopperRoot id="edit-${edit}">`))
    const start = performance.now()
    await new Promise((resolve) => {
      client.hot.send = (/** @type {{ type: string }} */ { type }) => type === 'update' && resolve(type)
      server.watcher.emit('change', file)
    })
    const { code } = await client.transformRequest(`/${COMPONENT}`)
    times.push(performance.now() - start)
    if (!code.includes(`"edit-${edit}"`)) throw new Error('The server gave the old module.')
  }
  await server.close()
  fs.rmSync(root, { recursive: true })
  console.log(median(times))
}

main()
