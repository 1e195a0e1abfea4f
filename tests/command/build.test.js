const assert = require('node:assert/strict')
const { test } = require('node:test')
const { TraceMap, originalPositionFor } = require('@jridgewell/trace-mapping')
const { Project } = require('../support/project.js')

const PLAIN = '<template><p>plain</p></template>'
const STYLED = '<template><p>styled</p></template><style scoped>p { color: red }</style><style>a { top: 0 }</style>'

function build(project, args) {
  const { status, stderr } = project.run(`build ${args}`)
  assert.equal(status, 0, stderr)
  return stderr
}

/** Where the map of `file` says that the first `word` after `context` came from. */
function origin(project, file, word, context = '') {
  const lines = project.read(file).split('\n')
  const line = lines.findIndex((text) => text.includes(context + word))
  const column = lines[line].indexOf(context + word) + context.length
  const found = originalPositionFor(new TraceMap(project.read(`${file}.map`)), { line: line + 1, column })
  return `${found.source}:${found.line}:${found.column}`
}

test('outputs keep the tree below each folder, and node_modules is not searched', (t) => {
  const files = { 'src/A.vue': PLAIN, 'src/ui/B ü.vue': STYLED, 'src/node_modules/x/C.vue': PLAIN, 'other/D.vue': PLAIN }
  const project = new Project(t, { ...files, 'src/notes.txt': '' })
  assert.equal(build(project, 'src/ other/D.vue src/A.vue -o out'), 'Built 3 components.\n')
  assert.deepEqual(project.list('out'), ['A.vue.js', 'D.vue.js', 'ui/B ü.vue.css', 'ui/B ü.vue.js'])
  const [id] = project.read('out/ui/B ü.vue.js').match(/data-v-\w+/)
  assert.equal(project.read('out/ui/B ü.vue.css'), `p[${id}] { color: red\n}\na { top: 0\n}\n`)
})

test('imports of components are rewritten, and nothing else that looks like one', async (t) => {
  const script = `import A from './A.vue'
    export { default as Again } from "../far/away/B.vue"
    // import C from './C.vue'
    export const text = "import D from './D.vue'"
    export const load = () => import('./A.vue')
    export const named = (name) => import(\`./\${name}.vue\`)
    export const unused = () => [import('package/E.vue'), import('./A.vue?raw')]
    export default { components: { A } }`
  const files = { 'src/Main.vue': `<script>${script}</script><template><A /><img src="./a.png"></template>`, 'src/A.vue': PLAIN }
  const project = new Project(t, { ...files, 'far/away/B.vue': PLAIN }).withPackages()
  build(project, 'src far -o out')

  const main = await import(project.path('out/Main.vue.js'))
  assert.equal(main.text, "import D from './D.vue'")
  assert.equal(await main.load(), await main.named('A'))
  assert.equal(main.Again, (await import(project.path('out/away/B.vue.js'))).default)
  assert.equal(await project.render('out/Main.vue.js'), '<!--[--><p>plain</p><img src="./a.png"><!--]-->')
  assert.match(project.read('out/Main.vue.js'), /'\.\/C\.vue'[^]*'package\/E\.vue'.*'\.\/A\.vue\?raw'/)
})

test('each option has its effect', (t) => {
  const project = new Project(t, { 'A.vue': `<script setup lang="ts">let a: number = 1</script>${STYLED}` })
  const moduleWith = (flags) => {
    build(project, `A.vue -o out${flags}`)
    return project.read('out/A.vue.js')
  }
  moduleWith(' --no-css')
  assert.deepEqual(project.list('out'), ['A.vue.js'])
  assert.doesNotMatch(moduleWith(''), /: number|__file|ssr/)
  assert.match(moduleWith(' --dev'), /__file: "A.vue"/)
  assert.match(moduleWith(' --ssr'), /vue\/server-renderer/)
  assert.match(moduleWith(' --keep-types'), /let a: number/)
})

test('blocks with src are read, and maps lead to each file', async (t) => {
  const project = new Project(t, {
    'src/A.vue': '<template src="./a.html" />\n<script src="./logic/a.ts" />\n<style scoped src="./a.css" />\n<style src="pkg/b.css" />',
    'src/a.html': '<p>\n  {{ answer }} <B /></p>',
    'src/logic/a.ts': `import B from '../B.vue'; const answer: number = 42\nexport default { components: { B }, data: () => ({ answer, tint: 'red' }) }`,
    'src/a.css': '\ufeff\np { color: v-bind(tint) }',
    'src/B.vue': '<template><b /></template>',
    'src/node_modules/pkg/b.css': 'b { top: 0 }',
  }).withPackages()
  build(project, 'src -o out --sourcemap --ssr')

  assert.match(await project.render('out/A.vue.js'), /^<p style="--\w+:red;" data-v-\w+>42 <b data-v-\w+><\/b><\/p>$/)
  assert.match(project.read('out/A.vue.css'), /^\np\[data-v-\w+\] { color: var\(--\w+\)\n}\nb { top: 0\n}\n\/\*# sourceMappingURL=A.vue.css.map \*\/\n$/)
  assert.equal(origin(project, 'out/A.vue.js', 'answer', 'const '), '../src/logic/a.ts:1:32')
  assert.equal(origin(project, 'out/A.vue.js', '_ctx.answer'), '../src/a.html:2:5')
  assert.equal(origin(project, 'out/A.vue.css', 'color'), '../src/a.css:2:4')
})

test('errors in a src file, and a missing one, are shown where they are', (t) => {
  const project = new Project(t, { 'A.vue': '<template src="./a.html" />\n<style src="./gone.css" />', 'a.html': '\n<p v-else />' })
  assert.match(project.run('build A.vue -o out').stderr, /^A.vue:2:12: error: gone.css cannot be read: No such file/)
  assert.match(project.run('build A.vue -o out --no-css').stderr, /^a.html:2:1: error: .*\n1 \|\n2 \| <p v-else \/>/)
})

test("Sass, Less and Stylus go through the project's executables, and are then scoped", (t) => {
  const styles = {
    scss: '@use "vars"; a { b { top: vars.$n } }',
    sass: '\na\n  i\n    top: 2px',
    less: '@import "more"; a { u { top: @n } }',
    stylus: '\n@import "other"\na\n  s\n    top n',
  }
  const blocks = Object.entries(styles).map(([lang, text]) => `<style scoped lang="${lang}">${text}</style>`)
  const imported = { 'src/_vars.scss': '$n: 1px;', 'src/more.less': '@n: 3px;', 'src/other.styl': 'n = 4px' }
  const project = new Project(t, { 'src/A.vue': PLAIN + blocks.join('\n'), ...imported }).withPackages()
  assert.equal(build(project, 'src -o out'), 'Built 1 component.\n')
  const css = project.read('out/A.vue.css').replace(/data-v-\w+/g, 'id').replace(/\s+/g, ' ')
  assert.equal(css, 'a b[id] { top: 1px; } a i[id] { top: 2px; } a u[id] { top: 3px; } a s[id] { top: 4px; } ')

  project.write({ 'src/A.vue': `${PLAIN}\n\n<style lang="scss">\na { top: $missing }</style>` })
  assert.match(project.run('build src -o out').stderr, /^src\/A.vue:3:1: error: sass failed:\n.*Undefined variable[^]*4:10/)
})

test('a missing preprocessor is named, with the way to install it', (t) => {
  const project = new Project(t, { 'A.vue': `${PLAIN}<style lang="less">a {}</style>` })
  const { status, stderr } = project.run('build A.vue -o out', { env: { PATH: project.folder } })
  assert.equal(status, 1)
  assert.match(stderr, /npm install --save-dev less/)
})

test('what only a bundler can finish is reported', (t) => {
  const project = new Project(t, {
    'Jsx.vue': '<script lang="tsx">export default () => <p /></script>',
    'Decorated.vue': '<script lang="ts">@a class B {}; export default B</script>',
    'Pug.vue': '<template lang="pug">p</template>',
    'Module.vue': `${PLAIN}<style module>.a {}</style>`,
  })
  const { stderr } = project.run('build . -o out')
  const lines = [/^Jsx.vue:1:1: warning: .*JSX/m, /^Decorated.vue:1:1: warning: .*decorators/m, /^Pug.vue:1:1: error: /m]
  for (const line of [...lines, /^Module.vue:1:41: error: CSS modules/m]) assert.match(stderr, line)
  assert.deepEqual(project.list('out'), ['Decorated.vue.js', 'Jsx.vue.js'])
})

test('a custom element has its CSS inside', (t) => {
  const project = new Project(t, { 'A.ce.vue': STYLED })
  build(project, '. -o out')
  assert.deepEqual(project.list('out'), ['A.ce.vue.js'])
  assert.match(project.read('out/A.ce.vue.js'), /styles: \["p\[/)
})

test('the output depends neither on the threads nor on where the checkout lies', (t) => {
  const files = Object.fromEntries(Array.from({ length: 60 }, (_, n) => [`src/${n % 7}/C${n}.vue`, STYLED]))
  const [first, second] = [1, 8].map((threads) => {
    const project = new Project(t, files)
    build(project, `${threads === 1 ? 'src' : project.path('src')} -o out --dev --sourcemap -j ${threads}`)
    return project.list('out').map((name) => [name, project.read(`out/${name}`)])
  })
  assert.equal(first.length, 240)
  assert.deepEqual(first, second)
})

test('a byte-order mark and CRLF change neither the code nor the scope id', (t) => {
  const source = '<template>\n  <p>\n    é\n  </p>\n</template>\n<style scoped>p { top: 0 }</style>\n'
  const project = new Project(t, { 'unix/A.vue': source, 'windows/A.vue': `\ufeff${source.replaceAll('\n', '\r\n')}` })
  for (const folder of ['unix', 'windows']) build(project, `${folder} -o ${folder}`)
  assert.equal(project.read('windows/A.vue.js'), project.read('unix/A.vue.js'))
})

test('standard input goes to standard output, or with -o to files', (t) => {
  const project = new Project(t)
  const printed = project.run('build - --stdin-name Card.vue', { input: STYLED })
  assert.equal(printed.status, 0)
  assert.match(printed.stderr, /^Card.vue:1:1: warning: The styles are not printed/)
  project.run('build - --stdin-name Card.vue -o out', { input: STYLED })
  assert.deepEqual(project.list('out'), ['Card.vue.css', 'Card.vue.js'])
  assert.equal(project.read('out/Card.vue.js'), printed.stdout)
})
