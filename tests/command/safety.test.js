// Nothing is lost, whatever goes wrong in a build.
const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const { test } = require('node:test')
const { COMMAND, Project } = require('../support/project.js')

const component = (text) => `<template><p>${text}</p></template><style>p { content: "${text}" }</style>`

test('a component with errors keeps its last output, and does not stop the others', (t) => {
  const project = new Project(t, { 'src/A.vue': component('old'), 'src/B.vue': component('old') })
  project.run('build src -o out')
  project.write({ 'src/A.vue': component('<b>'), 'src/B.vue': component('new') })
  const { status, stderr } = project.run('build src -o out')
  assert.equal(status, 1)
  assert.match(stderr, /\nBuilt 1 of 2 components: 1 error.\n$/)
  const ages = project.list('out').map((name) => `${name} ${project.read(`out/${name}`).match(/old|new/)}`)
  assert.deepEqual(ages, ['A.vue.css old', 'A.vue.js old', 'B.vue.css new', 'B.vue.js new'])
})

test('two inputs that would share an output are refused before anything is written', (t) => {
  const project = new Project(t, { 'a/X.vue': component('a'), 'a/Y.vue': component('a'), 'b/X.vue': component('b') })
  const { status, stderr } = project.run('build a b -o out')
  assert.equal(status, 2)
  assert.match(stderr, /a\/X.vue and b\/X.vue would both become out\/X.vue.js/)
  assert.equal(fs.existsSync(project.path('out')), false)
})

test('a source is never overwritten, whichever component reads it and however it is reached', (t) => {
  const sources = { 'src/A.vue.js': 'export default {}', 'src/B.vue.css': 'a { top: 0 }' }
  const project = new Project(t, {
    ...sources,
    'src/A.vue': '<script src="./A.vue.js" />',
    'src/B.vue': component('b'),
    'src/C.vue': '<template>c</template><style src="./linked.css" />',
  })
  fs.symlinkSync('B.vue.css', project.path('src/linked.css'))
  fs.symlinkSync('src', project.path('alias'))
  const { status, stderr } = project.run('build src -o alias')
  assert.equal(status, 1)
  assert.deepEqual(stderr.match(/\S+ is a source/g), ['alias/A.vue.js is a source', 'alias/B.vue.css is a source'])
  for (const [name, text] of Object.entries(sources)) assert.equal(project.read(name), text)
})

test('when a file cannot be written in full, the old ones stay and no temporary one does', (t) => {
  const project = new Project(t, { 'A.vue': component('old') })
  project.run('build A.vue -o out')
  project.write({ 'A.vue': `<template>${'new '.repeat(2000)}</template><style>p { content: "new" }</style>` })
  const limited = ['-c', 'ulimit -f 2; exec "$0" build A.vue -o out', COMMAND]
  const { status, stderr } = spawnSync('sh', limited, { cwd: project.folder, encoding: 'utf8' })
  assert.equal(status, 1)
  assert.match(stderr, /out\/A.vue.js cannot be written: File too large/)
  assert.deepEqual(project.list('out').map((name) => project.read(`out/${name}`).match(/old|new/)[0]), ['old', 'old'])
})

test('a full disk behind standard output is named', { skip: !fs.existsSync('/dev/full') }, (t) => {
  const full = fs.openSync('/dev/full', 'w')
  t.after(() => fs.closeSync(full))
  const { status, stderr } = new Project(t).run('build - --no-css', { input: component('a'), stdio: ['pipe', full, 'pipe'] })
  assert.equal(status, 1)
  assert.match(stderr, /No space left on device/)
})

test('a file that is not UTF-8 is named, with its line', (t) => {
  const text = `\n\n${component('é')}`
  const project = new Project(t, {
    'Latin.vue': Buffer.from(text, 'latin1'),
    'Marked.vue': Buffer.from(`\ufeff${text}`, 'utf16le'),
    'Wide.vue': Buffer.from(component('a'), 'utf16le'),
  })
  const { status, stderr } = project.run('build . -o out')
  assert.equal(status, 1)
  const expected = ['Latin.vue is not UTF-8 (see line 3)', 'Marked.vue is not UTF-8 (see line 1)', 'Wide.vue is not UTF-8 (see line 1)']
  assert.deepEqual(stderr.match(/\S+ is not UTF-8 \(.*?\)/g), expected)
})

test('CSS from an earlier build is pointed out, not removed', (t) => {
  const project = new Project(t, { 'A.vue': '<template>a</template>', 'out/A.vue.css': 'a {}' })
  const { status, stderr } = project.run('build A.vue -o out')
  assert.equal(status, 0)
  assert.match(stderr, /warning: .*out\/A.vue.css is still there/)
  assert.equal(project.read('out/A.vue.css'), 'a {}')
})

test('a link to a component that is gone is reported', (t) => {
  const project = new Project(t)
  fs.symlinkSync('nowhere', project.path('A.vue'))
  assert.match(project.run('build . -o out').stderr, /A.vue cannot be read: No such file/)
})

test('a ring of links is not followed', (t) => {
  const project = new Project(t, { 'src/A.vue': component('a') })
  fs.symlinkSync('..', project.path('src/up'))
  assert.equal(project.run('build src -o out').stderr, 'Built 1 component.\n')
})
