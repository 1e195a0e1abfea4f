// A scratch copy of one of tests/e2e/apps, with vueloce and this folder's packages installed, and tools run in it.
const assert = require('node:assert/strict')
const { spawn } = require('node:child_process')
const { once } = require('node:events')
const fs = require('node:fs')
const path = require('node:path')
const { setTimeout } = require('node:timers/promises')
const { stripVTControlCharacters } = require('node:util')
const { Project, ROOT } = require('../../support/project.js')

const PACKAGES = path.join(__dirname, '../node_modules')

class App extends Project {
  /** What the tools have printed. */
  output = ''
  #servers

  /** `aliases` installs a package under another name, as in `{ vite: 'vite7' }`. `packages` is a node_modules folder. */
  constructor(t, name, { files = {}, aliases = {}, packages = PACKAGES } = {}) {
    // Hooks run in order, and the servers must stop before the folder is removed.
    const servers = []
    t.after(() => Promise.all(servers.filter((server) => server.kill()).map((server) => once(server, 'exit'))))
    super(t)
    this.#servers = servers
    if (name) fs.cpSync(path.join(__dirname, '../apps', name), this.folder, { recursive: true })
    this.write({ 'node_modules/.calls': '', ...files })
    for (const each of fs.readdirSync(packages).filter((entry) => !entry.startsWith('.'))) {
      fs.symlinkSync(path.join(packages, aliases[each] ?? each), this.path(`node_modules/${each}`), 'junction')
    }
    fs.symlinkSync(ROOT, this.path('node_modules/vueloce'), 'junction')
  }

  async edit(name, before, after) {
    // Vite's watcher drops a change that comes within 50 ms of the last one to the same file.
    await setTimeout(100)
    const text = this.read(name)
    assert.ok(text.includes(before), `${name} has no ${before}`)
    this.write({ [name]: text.replace(before, after) })
  }

  /** The operations that the native compiler has been asked for on a file. */
  nativeCalls(name) {
    const calls = this.read('node_modules/.calls').split('\n').filter(Boolean).map((line) => JSON.parse(line))
    return calls.filter(({ filename }) => path.resolve(this.folder, filename.split('?')[0]) === this.path(name)).map(({ operation }) => operation)
  }

  /** Runs Node to its end, and gives the exit code. */
  async tryNode(args, env) {
    const [code] = await once(this.#spawn(args, env), 'close')
    return code
  }

  async node(args, env) {
    const code = await this.tryNode(args, env)
    assert.equal(code, 0, this.output)
  }

  /** Starts a tool that runs until the test ends. */
  start(args, env) {
    const server = this.#spawn(args, env)
    this.#servers.push(server)
    return server
  }

  /** Starts a server, and gives the URL that it prints. */
  serve(args, env) {
    const start = this.output.length
    const server = this.start(args, env)
    return new Promise((resolve, reject) => {
      server.on('close', () => reject(new Error(this.output)))
      server.stdout.on('data', () => {
        const url = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(this.output.slice(start))
        if (url) resolve(`${url[0]}/`)
      })
    })
  }

  #spawn(args, env = {}) {
    const { NODE_ENV, NODE_TEST_CONTEXT, ...inherited } = process.env
    const NODE_OPTIONS = `--require ${JSON.stringify(require.resolve('./record-calls.js'))} ${env.NODE_OPTIONS ?? ''}`
    const VUELOCE_CALLS = this.path('node_modules/.calls')
    const child = spawn(process.execPath, args, { cwd: this.folder, env: { ...inherited, ...env, NODE_OPTIONS, VUELOCE_CALLS } })
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => (this.output += stripVTControlCharacters(text)))
    }
    return child
  }
}

const VITE = 'node_modules/vite/bin/vite.js'
const VITE_DEV = [VITE, '--host', '127.0.0.1', '--port', '0']

module.exports = { App, VITE, VITE_DEV }
