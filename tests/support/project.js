// A scratch folder of files, and the command run in it.
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')

const ROOT = path.join(__dirname, '../..')
const COMMAND = path.join(ROOT, 'build/vueloce')

class Project {
  /** The folder is removed when the test `t` ends. */
  constructor(t, files = {}) {
    this.folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vueloce-test-')))
    t.after(() => fs.rmSync(this.folder, { recursive: true }))
    this.write(files)
  }

  path(name) {
    return path.join(this.folder, name)
  }

  write(files) {
    for (const [name, text] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(this.path(name)), { recursive: true })
      fs.writeFileSync(this.path(name), text)
    }
  }

  read(name) {
    return fs.readFileSync(this.path(name), 'utf8')
  }

  /** The names of all files below a folder, sorted. */
  list(folder) {
    const names = fs.readdirSync(this.path(folder), { recursive: true })
    return names.filter((name) => fs.statSync(this.path(path.join(folder, name))).isFile()).sort()
  }

  /** Gives the project vueloce's own packages, Vue and the preprocessors among them, and makes it ES modules. */
  withPackages() {
    fs.symlinkSync(path.join(ROOT, 'node_modules'), this.path('node_modules'), 'junction')
    this.write({ 'package.json': '{ "type": "module" }' })
    return this
  }

  /** `args` is a list, or words with spaces between them. */
  run(args, options = {}) {
    return spawnSync(COMMAND, Array.isArray(args) ? args : args.split(' '), { cwd: this.folder, encoding: 'utf8', ...options })
  }

  /** The HTML that Node renders from a built component. */
  async render(name, props) {
    const { createSSRApp } = require('vue')
    const { renderToString } = require('vue/server-renderer')
    const { default: component } = await import(require('node:url').pathToFileURL(this.path(name)))
    return renderToString(createSSRApp(component, props))
  }
}

module.exports = { COMMAND, Project, ROOT }
