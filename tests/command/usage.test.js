// check, inspect, and the manners that all commands share.
const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const path = require('node:path')
const { test } = require('node:test')
const { version } = require('vueloce/package.json')
const { COMMAND, Project, ROOT } = require('../support/project.js')

const GOOD = '<template><p>good</p></template>'
const BAD = '<template>\n\t😀<p v-else />\n</template>'

test('npx starts the command, which knows its version', () => {
  const start = (...args) => spawnSync(process.execPath, [path.join(ROOT, 'lib/bin.js'), ...args], { encoding: 'utf8' })
  assert.equal(start('--version').stdout, `vueloce ${version}\n`)
  assert.equal(start('build').status, 2)
})

test('each help has examples', (t) => {
  for (const args of ['--help', 'build --help', 'check --help', 'inspect -h']) {
    const { status, stdout } = new Project(t).run(args)
    assert.equal(status, 0)
    assert.match(stdout, /Examples:\s+vueloce /)
  }
})

test('misuse ends with status 2, and a message that names the cause', (t) => {
  const project = new Project(t, { 'A.vue': GOOD, 'notes.txt': '', 'empty/notes.txt': '' })
  const causes = {
    biuld: /biuld/,
    'build A.vue': /-o DIR/,
    'build A.vue -o notes.txt': /notes.txt is a file/,
    'build gone -o out': /gone cannot be read: No such file/,
    'build notes.txt -o out': /neither a .vue file nor a folder/,
    'build empty -o out': /no .vue files in empty/,
    'build A.vue -o out -j 0': /--jobs/,
    'build A.vue -o out --vue 4': /--vue/,
    'build A.vue -o out --prod': /--prod/,
    'build - --sourcemap': /needs -o/,
    'check A.vue --format xml': /xml/,
    'inspect A.vue --stage run': /--stage/,
    'inspect empty': /is a folder/,
  }
  for (const [args, cause] of Object.entries(causes)) {
    const { status, stdout, stderr } = project.run(args)
    assert.deepEqual([status, stdout], [2, ''], args)
    assert.match(stderr, cause)
  }
  assert.equal(project.run([]).status, 2)
})

test('check shows the place and a frame on standard error, and writes nothing', (t) => {
  const project = new Project(t, { 'src/Bad.vue': BAD, 'src/Good.vue': GOOD })
  const { status, stdout, stderr } = project.run('check src')
  assert.deepEqual([status, stdout], [1, ''])
  const [head, ...rest] = stderr.split('\n')
  assert.match(head, /^src\/Bad.vue:2:4: error: .*v-else.* \[30\]$/)
  const frame = ['1 | <template>', '2 |     😀<p v-else />', '  |       ^^^^^^^^^^^^', '3 | </template>']
  assert.deepEqual(rest, [...frame, '', 'Checked 2 components: 1 error.', ''])
  assert.deepEqual(project.list('.'), ['src/Bad.vue', 'src/Good.vue'])
})

test('check accepts what a bundler would finish', (t) => {
  const styles = '<style module>.a {}</style><style lang="scss">$a: 1</style><style src="@/aliased.css" />'
  const { status, stderr } = new Project(t).run('check -', { input: GOOD + styles })
  assert.deepEqual([status, stderr], [0, 'Checked 1 component.\n'])
})

test('check prints JSON and annotations for GitHub', (t) => {
  const project = new Project(t, { 'a,"b".vue': BAD, 'Good.vue': GOOD })
  const [{ message, ...problem }] = JSON.parse(project.run('check . --format json').stdout)
  const range = { start: { line: 2, column: 4 }, end: { line: 2, column: 16 } }
  assert.deepEqual(problem, { file: 'a,"b".vue', severity: 'error', code: 30, ...range })
  assert.deepEqual(JSON.parse(project.run('check Good.vue --format json').stdout), [])
  const annotation = `::error file=a%2C"b".vue,line=2,endLine=2,col=4,endColumn=16,title=vueloce 30::${message}\n`
  assert.equal(project.run('check . --format github').stdout, annotation)
})

test("escape sequences in a source or a file's name do not reach the terminal", (t) => {
  const project = new Project(t, { '\x1b[2J.vue': '<template></a\x1b[2J></template>' })
  const { stderr } = project.run('check .')
  assert.equal(stderr.includes('\x1b'), false)
  assert.match(stderr, /^␛\[2J.vue:1:11: error: <\/a␛\[2J>/)
})

test('a terminal gets colour, unless NO_COLOR is set', { skip: process.platform !== 'linux' }, (t) => {
  const project = new Project(t, { 'Bad.vue': BAD })
  const onTerminal = (env) => {
    const options = { cwd: project.folder, encoding: 'utf8', env: { PATH: process.env.PATH, TERM: 'xterm', COMMAND, ...env } }
    return spawnSync('script', ['--quiet', '--command', '"$COMMAND" check .', '/dev/null'], options).stdout
  }
  assert.ok(onTerminal({}).includes('\x1b[1;31merror:'))
  assert.match(onTerminal({ NO_COLOR: '1' }), /^Bad.vue:2:4: error:/)
})

test('inspect shows each stage', (t) => {
  const source = '<script>export default {}</script>\n<template><p id="a" @click.once="go">{{ text }}</p></template>'
  const project = new Project(t, { 'A.vue': source })
  const tree = [
    'Block <script>  (1:1)',
    '  Text of 17 bytes  (1:9)',
    'Block <template>  (2:1)',
    '  Element <p>  (2:11)',
    '    Attribute id "a"  (2:14)',
    '    Directive v-on:click.once "go"  (2:21)',
    '    Interpolation "text"  (2:38)',
  ]
  assert.equal(project.run('inspect A.vue --stage parse').stdout, `${tree.join('\n')}\n`)
  project.run('build A.vue -o out')
  assert.equal(project.run('inspect A.vue --stage codegen').stdout, project.read('out/A.vue.js'))
})

test('inspect shows patch flags, hoists and caches', (t) => {
  const input = `<script setup>let open, rows; const fixed = 1</script><template>
<p v-if="open" :title="open">{{ fixed }}</p>
<ul v-else id="a"><li v-for="row in rows" :key="row">{{ row }}</li><li>last</li></ul>
</template>`
  const tree = [
    'If "_unref(open)"  (2:1)',
    '  Element <p> [block, PROPS, names of dynamic props in _hoisted_1]  (2:1)',
    '    Directive v-bind:title "_unref(open)"  (2:16)',
    '    Interpolation "fixed"  (2:30)',
    'Else  (3:1)',
    '  Element <ul> [block, props in _hoisted_2]  (3:1)',
    '    Attribute id "a"  (3:12)',
    '    For "row" in "_unref(rows)" [block, KEYED_FRAGMENT]  (3:23)',
    '      Element <li> [block, TEXT]  (3:19)',
    '        Directive v-bind:key "row"  (3:43)',
    '        Interpolation "row"  (3:54)',
    '    Element <li> [in _cache[0], CACHED]  (3:68)',
    '      Text "last"  (3:72)',
  ]
  assert.deepEqual(new Project(t).run('inspect - --stage transform', { input }).stdout.split('\n'), [...tree, ''])
})

test('inspect shows the tree of a broken file too', (t) => {
  const { status, stdout, stderr } = new Project(t).run('inspect - --stage parse', { input: '<template><p></template>' })
  assert.equal(status, 1)
  assert.match(stdout, /Element <p>/)
  assert.match(stderr, /^stdin.vue:1:11: error/)
})
