const assert = require('node:assert/strict')
const { execFile, execFileSync, spawnSync } = require('node:child_process')
const { once } = require('node:events')
const fs = require('node:fs')
const { createServer } = require('node:http')
const path = require('node:path')
const { test } = require('node:test')
const { promisify } = require('node:util')
const { Project, ROOT } = require('./support/project.js')

const TASKS = path.join(ROOT, 'examples/tasks')
const CHROMIUM = process.env.CHROMIUM ?? 'chromium'

// Runs in the page: it adds a task, ticks one off, and leaves in the title what the user would see, and then
// what Vue has complained of.
const VISIT = `<script type="module">
  import { nextTick } from 'vue'
  const find = (selector) => document.querySelector(selector)
  find('form input').value = '  Ship it '
  find('form input').dispatchEvent(new Event('input'))
  await nextTick()
  find('form button').click()
  find('li input').click()
  await nextTick()
  const rows = [...document.querySelectorAll('li label')]
  const seen = rows.map((row) => row.textContent.trim() + ': ' + getComputedStyle(row).textDecorationLine)
  document.title = JSON.stringify([...seen, find('output').textContent, getComputedStyle(find('output')).color, ...problems])
</script>`
const RECORD_PROBLEMS = '<script>const problems = []; console.warn = console.error = (message) => problems.push(String(message))</script>'
const PAGE = fs.readFileSync(path.join(TASKS, 'index.html'), 'utf8').replace('</body>', `${RECORD_PROBLEMS}${VISIT}</body>`)

// As in the page.
const INITIAL_TASKS = [
  { id: 1, title: 'Build the compiler', done: true },
  { id: 2, title: 'Compile this app', done: true },
  { id: 3, title: 'Try it on your own components', done: false },
]
const SEEN = [
  'Build the compiler: none',
  'Compile this app: line-through',
  'Try it on your own components: none',
  'Ship it: none',
  '3 to do',
  'rgb(102, 112, 133)',
]

/** Serves the project's files on this machine, and gives their address. */
async function serve(t, project) {
  const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' }
  const server = createServer(({ url }, response) => {
    if (!fs.existsSync(project.path(url))) return response.writeHead(404).end()
    response.writeHead(200, { 'content-type': types[path.extname(url)] }).end(project.read(url))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  t.after(() => server.close())
  return `http://127.0.0.1:${server.address().port}`
}

/** What `VISIT` has seen on the project's page. */
async function visit(t, project) {
  const { stdout } = await promisify(execFile)(CHROMIUM, [
    ...['--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-sync'],
    ...['--disable-background-networking', '--disable-component-update', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    `--user-data-dir=${project.path('profile')}`,
    '--dump-dom',
    `${await serve(t, project)}/examples/tasks/index.html`,
  ])
  return JSON.parse(stdout.match(/<title>(.*)<\/title>/)[1])
}

/** The app's page, to hydrate `html` with Vue's development build, which also compares attributes and styles. */
const hydratingPage = (html) =>
  PAGE.replace('<div id="app">', () => `<div id="app">${html}`)
    .replaceAll('createApp', 'createSSRApp')
    .replace('.prod.js', '.js')

const noBrowser = spawnSync(CHROMIUM, ['--version']).error && 'Chromium is not installed'

test('the app, built by the command alone, runs in Chromium', { skip: noBrowser }, async (t) => {
  const project = new Project(t, { 'examples/tasks/index.html': PAGE }).withPackages()
  assert.equal(project.run(['build', path.join(TASKS, 'src'), '-o', 'examples/tasks/dist']).stderr, 'Built 4 components.\n')

  assert.deepEqual(await visit(t, project), SEEN)
})

for (const [mode, flags] of Object.entries({ production: [], development: ['--dev'] })) {
  test(`what the server renders is hydrated with no mismatch, in ${mode}`, { skip: noBrowser }, async (t) => {
    const project = new Project(t).withPackages()
    const build = (...args) => assert.equal(project.run(['build', path.join(TASKS, 'src'), ...flags, ...args]).status, 0)
    build('-o', 'examples/tasks/dist')
    build('-o', 'server', '--ssr')
    const html = await project.render('server/App.vue.js', { initialTasks: INITIAL_TASKS })

    project.write({ 'examples/tasks/index.html': hydratingPage(html) })
    assert.deepEqual(await visit(t, project), SEEN)
    project.write({ 'examples/tasks/index.html': hydratingPage(html.replace('1 to do', '2 to do')) })
    assert.match((await visit(t, project)).at(-1), /mismatch/)
  })
}

test("the app's server build renders in Node", async (t) => {
  const project = new Project(t).withPackages()
  assert.equal(project.run(['build', path.join(TASKS, 'src'), '-o', 'server', '--ssr']).status, 0)
  const initialTasks = [{ id: 1, title: 'a < b', done: true }, { id: 2, title: 'c', done: false }]
  const html = await project.render('server/App.vue.js', { initialTasks })
  assert.equal(html.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' '), ' Tasks Add a &lt; b × c × 1 to do All Open Done ')
  assert.match(html, /<li class="done"[^]*<input checked type="checkbox"/)
})

test('a program builds against the installed library', (t) => {
  const project = new Project(t)
  const cmake = (...args) => execFileSync('cmake', args, { cwd: project.folder })
  cmake('--install', path.join(ROOT, 'build'), '--prefix', project.path('prefix'))
  cmake('-S', path.join(ROOT, 'examples/embed'), '-B', 'build', `-DCMAKE_PREFIX_PATH=${project.path('prefix')}`)
  cmake('--build', 'build')

  const embed = (input) => spawnSync(project.path('build/embed'), { input, encoding: 'utf8' })
  assert.match(embed('<template>hi</template><style scoped>a {}</style>').stdout, /function _sfc_render[^]*a\[data-v-\w+\]/)
  const { status, stderr } = embed('<template><p></template>')
  assert.equal(status, 1)
  assert.match(stderr, /^Example.vue:1:11: .*\n1 \| <template>/)
})
