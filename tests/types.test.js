const assert = require('node:assert/strict')
const fs = require('node:fs')
const { describe, test } = require('node:test')
const { setTimeout: sleep } = require('node:timers/promises')
const ts = require('typescript')
const { compile, compileMany } = require('vueloce')
const { ID, official, vueloce } = require('./support/official.js')
const { Project } = require('./support/project.js')
const { DECLARATIONS, TYPES } = require('./support/props-types.js')

const component = (code) => `<script setup lang="ts">\n${code}\n</script>`
const json = JSON.stringify
const BUNDLER = { module: 'esnext', moduleResolution: 'bundler' }

function compileScript({ sfc }, code, { filename = 'Test.vue', ...options } = {}) {
  sfc.parseCache?.clear()
  const { descriptor } = sfc.parse(component(code), { filename, sourceMap: false })
  return sfc.compileScript(descriptor, { id: ID, sourceMap: false, ...options })
}

/** The declared props, as `{ 'name?': 'String|Number' }`. */
function propsIn(output) {
  const props = output.matchAll(/^ {4}"?(.+?)"?: \{ type: \[?(.*?)\]?, required: (true|false)/gm)
  return Object.fromEntries(
    [...props].map(([, name, types, required]) => [required === 'true' ? name : `${name}?`, types.replaceAll(', ', '|')]),
  )
}

const propsOf = (code, options) => propsIn(compileScript(vueloce, code, options).content)
const emitsOf = (code, options) => JSON.parse(/emits: (\[.*\])/.exec(compileScript(vueloce, code, options).content)[1])

function errorOf(code, filename = 'Test.vue') {
  const source = component(code)
  const { errors } = compile(source, { filename })
  assert.equal(errors.length, 1)
  const [{ code: number, message, loc }] = errors
  return { number, message, at: source.slice(loc.start.offset, loc.end.offset) }
}

function assertLikeOfficial(code, options) {
  assert.equal(compileScript(vueloce, code, options).content, compileScript(official, code, options).content)
}

describe('as the official compiler', () => {
  const declarations = `${DECLARATIONS}\nimport type { Lost, Ref, MaybeRefOrGetter } from './nowhere'`
  const RUNTIME_TYPES = [
    'string | number | boolean | null | symbol | object',
    "1n | 'a' | true",
    'string | undefined',
    '-1 | `a${string}` | boolean',
    'Date | Error | Promise<1> | Map<1, 2> | ReadonlySet<1> | readonly string[] | RegExp | Function',
    '{ (): void; a: 1 } | (new () => Base)',
    'Tone | Level | Model',
    'Tone.Info',
    'Lost & Base',
    'Lost & RegExp',
    'Ref<1> | MaybeRefOrGetter<string>',
    "Base['open' | 'onPick' | 'id']",
    "Base['absent']",
    "Nested['pair'][number] | Base['tags'][number]",
    "Inherits['own'] | Inherits['top']",
    'Extra[string]',
    'keyof Base | keyof { 1: 1 } | keyof Record<symbol, 1>',
    'keyof Box | keyof string[] | keyof any',
    "NonNullable<string | null> | Extract<Side, 'top'> | Exclude<1 | true, 1>",
    'Prettify<Side> | Nullable<Base>',
    'typeof settings',
    '(typeof SIZES)[number]',
    'If<true, string, number>',
    "Prettify<Base>['open']",
    "Record<Side, boolean>['top']",
    'Kit.Deep.Own | Kit.Button',
    '/* @vue-ignore */ string',
    'boolean | /* @vue-ignore */ Base',
  ]
  for (const type of RUNTIME_TYPES) {
    test(`infers ${type}`, () => assertLikeOfficial(`${declarations}\ndefineProps<{ a: ${type} }>()\ndefineModel<${type}>()`))
  }

  const MACROS = [
    "defineProps<{ b: 1; 10: 1; 'a-b'?: 1; 2: 1; [`c`]: 1; [key: string]: 1 }>()",
    'defineProps<Shape>()',
    'defineProps<{ a?: string } & { a: number }>()',
    'defineProps</* @vue-ignore */ Lost & Extra>()',
    'interface P extends /* @vue-ignore */ Lost, Extra {\n// @vue-ignore\n/** Why. */\na: string }\ndefineProps<P>()',
    "defineProps<{ [K in 'id' | 'open' as `${Side}-${K}`]: Base[K] }>()",
    "defineEmits<{ (e: 'a' | Side): void; (e: 1, value: string): void; (e: string): void }>()",
    "defineEmits<((e: 'a') => void) & ((e: 'b' | 'a') => void)>()",
    'defineEmits<{ change: [value: 1]; 1: [] } & Pick<Handlers, "click">>()',
    `import type { ExtractPropTypes, PropType } from 'vue'
     declare const options: { a: StringConstructor; b: { type: PropType<Side[]>; required: true }; c: Wrap<BooleanConstructor>; d: 1 }
     defineProps<ExtractPropTypes<typeof options>>()`,
  ]
  for (const code of MACROS) test(code, () => assertLikeOfficial(`${declarations}\n${code}`))

  const P = 'export interface P { found: boolean }'
  const WRONG = 'export interface P { wrong: string }'
  const IMPORTS = {
    'a file before a folder': ['./p', { 'src/p.ts': P, 'src/p/index.ts': WRONG }],
    'the types of a script': ['../p.mjs', { 'p.mjs': '', 'p.d.mts': P, 'p.d.ts': WRONG }],
    'a component': ['./P.vue', { 'src/P.vue': `<script lang="ts">${P}</script>` }],
    'declarations beside a file': ['./p.css', { 'src/p.css': '', 'src/p.d.css.ts': P }],
    'a marked file with CRLF': ['./ü 😀', { 'src/ü 😀.ts': `\uFEFF// a\r\n${P}\r\n` }],
    're-exports': [
      './a',
      { 'src/a.ts': "export * from './b'", 'src/b.ts': "export { default as P } from './c'", 'src/c.ts': 'export default interface C { found: 1 }' },
    ],
    'a package': ['pkg', { 'node_modules/pkg/package.json': json({ main: 'lib/main.js' }), 'node_modules/pkg/lib/main.d.ts': P }],
    '@types': ['@scope/pkg/sub', { 'node_modules/@types/scope__pkg/sub.d.ts': P }],
    typesVersions: [
      'pkg/sub',
      {
        'node_modules/pkg/package.json': json({ typesVersions: { '<4': { '*': ['old/*'] }, '*': { '*': ['new/*'] } } }),
        'node_modules/pkg/old/sub.d.ts': WRONG,
        'node_modules/pkg/new/sub.d.ts': P,
      },
    ],
    exports: [
      'pkg/parts/p',
      {
        'tsconfig.json': json({ compilerOptions: { ...BUNDLER, customConditions: ['own'] } }),
        'node_modules/pkg/package.json': json({
          exports: { './*': './wrong.js', './parts/*': { require: './wrong.js', own: { import: './dist/*.js' } } },
        }),
        'node_modules/pkg/wrong.d.ts': WRONG,
        'node_modules/pkg/dist/p.d.ts': P,
      },
    ],
    imports: [
      '#p',
      { 'tsconfig.json': json({ compilerOptions: BUNDLER }), 'package.json': json({ imports: { '#p': './p.ts' } }), 'p.ts': P },
    ],
    'paths from a package that is extended': [
      '@/p',
      {
        'tsconfig.json': '{ "extends": ["./none", "preset"], /* A comment. */ } // Another.',
        'node_modules/preset/tsconfig.json': json({ compilerOptions: { paths: { '@/*': ['no/*', '${configDir}/lib/*'] } } }),
        'lib/p/index.ts': P,
      },
    ],
    baseUrl: ['lib/p', { 'tsconfig.json': json({ compilerOptions: { baseUrl: 'src' } }), 'src/lib/p.tsx': P }],
    rootDirs: ['./p', { 'tsconfig.json': json({ compilerOptions: { rootDirs: ['src', 'made'] } }), 'made/p.ts': P }],
    references: [
      'p',
      {
        'tsconfig.json': json({ references: [{ path: './app.json' }, { path: './tools' }] }),
        'app.json': json({ include: ['src/**/*.vue'], compilerOptions: { paths: { p: ['./p.ts'] } } }),
        'tools/tsconfig.json': json({ compilerOptions: { paths: { p: ['./p.ts'] } } }),
        'tools/p.ts': WRONG,
        'p.ts': P,
      },
    ],
  }
  for (const [name, [specifier, files]] of Object.entries(IMPORTS)) {
    test(`imports from ${name}`, (t) => {
      const options = { filename: new Project(t, files).path('src/Test.vue') }
      const code = `import type { P } from '${specifier}'\ndefineProps<P>()`
      const [actual, expected] = [vueloce, official].map((compiler) => compileScript(compiler, code, options))
      assert.match(actual.content, /found/)
      assert.equal(actual.content, expected.content)
      assert.deepEqual(actual.deps.toSorted(), expected.deps.toSorted())
    })
  }

  test('stops where it does in the type of one prop', (t) => {
    const project = new Project(t, {
      'flag.ts': 'export type Flag = boolean',
      'broken.ts': "export * from './flag'\nexport * from './nowhere'",
      'renamed.ts': "import type { Flag } from './flag'\nexport { Flag as Renamed, Flag }",
      'star.ts': "export * from './renamed'",
      'globals.d.ts': "type Own = 1\ndeclare global { type Listed = string; type Hidden = Own }\nexport {}",
    })
    assertLikeOfficial(
      `import type { Flag as A } from './broken'\nimport type { Renamed, Flag } from './renamed'
       import type { Flag as B } from './star'\nimport type * as all from './flag'
       defineProps<{ a: A; b: Renamed; c: Flag; d: B; e: all.Flag; f: import('./flag').Flag; g: Listed; h: Hidden }>()`,
      { filename: project.path('Test.vue'), globalTypeFiles: [project.path('globals.d.ts')] },
    )
  })
})

describe('as the TypeScript checker', () => {
  const text = `${DECLARATIONS}\n${TYPES.map((type, i) => `export type Case${i} = ${type}`).join('\n')}`
  const options = { strict: true, lib: ['lib.es2022.d.ts'], types: [], skipLibCheck: true }
  const host = ts.createCompilerHost(options)
  const { readFile } = host
  host.readFile = (name) => (name === 'cases.ts' ? text : readFile(name))
  const program = ts.createProgram(['cases.ts'], options, host)
  const checker = program.getTypeChecker()
  const file = program.getSourceFile('cases.ts')
  const cases = checker.getExportsOfModule(checker.getSymbolAtLocation(file))

  const PRIMITIVES = { String: ts.TypeFlags.StringLike, Number: ts.TypeFlags.NumberLike, Boolean: ts.TypeFlags.BooleanLike }

  test('the cases are many, and valid', () => {
    assert.ok(new Set(TYPES).size >= 100)
    assert.deepEqual(ts.getPreEmitDiagnostics(program, file).map(({ messageText }) => messageText), [])
  })

  TYPES.forEach((type, i) => {
    test(type, () => {
      const props = propsOf(`${DECLARATIONS}\ndefineProps<${type}>()`)
      const members = checker.getPropertiesOfType(checker.getDeclaredTypeOfSymbol(cases.find(({ name }) => name === `Case${i}`)))
      const keyOf = ({ name, flags }) => (flags & ts.SymbolFlags.Optional ? `${name}?` : name)
      assert.deepEqual(Object.keys(props).sort(), members.map(keyOf).sort())

      for (const member of members) {
        const checked = checker.getTypeOfSymbol(member)
        const parts = checked.isUnion() ? checked.types : [checked]
        for (const [name, flags] of Object.entries(PRIMITIVES)) {
          const expected = parts.some((part) => part.flags & flags)
          assert.equal(props[keyOf(member)].split('|').includes(name), expected, `${member.name} and ${name}`)
        }
      }
    })
  })
})

describe('beyond the official compiler', () => {
  const inProject = (t, files) => ({ filename: new Project(t, files).path('src/Test.vue') })

  test('a member that some branches lack is optional', () => {
    assert.deepEqual(propsOf(`${DECLARATIONS}\ndefineProps<Field<boolean>>()`), { name: 'String', 'value?': 'String', 'values?': 'Array' })
    assert.deepEqual(propsOf(`${DECLARATIONS}\ndefineProps<EachOmit<Shape, 'filled'>>()`), { kind: 'String', 'radius?': 'Number', 'side?': 'Number' })
  })

  test('@vue-ignore holds', () => {
    const code = `${DECLARATIONS}\ninterface P extends /* @vue-ignore */ Lost { a: 1; b?: /* @vue-ignore */ string }`
    assert.deepEqual(propsOf(`${code}\ndefineProps<Prettify<P & /* @vue-ignore */ Lost>>()`), { a: 'Number', 'b?': 'null' })
    assert.deepEqual(propsOf(`${code}\ndefineProps<Tree extends {} ? /* @vue-ignore */ Lost : Base>()`), {})
  })

  test('members that the official compiler loses', (t) => {
    const project = new Project(t, {
      'a.d.ts': 'declare interface G { a: 1 }',
      'b.d.ts': 'declare interface G { b: 1 }',
      'make.ts': 'type Own = { c: 1 }\nexport declare function make(): Own',
    })
    const options = { filename: project.path('A.vue'), globalTypeFiles: [project.path('a.d.ts'), project.path('b.d.ts')] }
    const code = `import type { make } from './make'\ninterface P extends /* @vue-ignore */ Lost {}
      defineProps<G & ReturnType<typeof make> & { [key: string]: { d: 1 } }['any'] & Pick<P, 'e'>>()`
    assert.deepEqual(propsOf(code, options), { a: 'Number', b: 'Number', c: 'Number', d: 'Number', 'e?': 'null' })
  })

  test('a symbol is no prop', () => {
    assert.deepEqual(propsOf('declare const s: unique symbol\ndefineProps<{ [s]: 1; [Symbol.iterator]: 1; a: 1 }>()'), { a: 'Number' })
  })

  test('props from runtime options', (t) => {
    const options = inProject(t, {
      'src/props.ts': `type Side = 'a' | 'b'\nconst shared = { flag: Boolean }
        export const options = { ...shared, side: { type: String as PropType<Side>, required: true }, size: [String, Number], any: null } as const`,
    })
    const code = "import type { ExtractPropTypes } from 'vue'\nimport { options } from './props'\ndefineProps<ExtractPropTypes<typeof options>>()"
    assert.deepEqual(propsOf(code, options), { 'flag?': 'Boolean', side: 'String', 'size?': 'String|Number', 'any?': 'null' })
  })

  test("Vue's own attribute types", (t) => {
    const filename = new Project(t).withPackages().path('Test.vue')
    const code = "import type { ButtonHTMLAttributes } from 'vue'\ninterface P extends ButtonHTMLAttributes {}\ndefineProps<P>()"
    const props = propsOf(code, { filename })
    assert.deepEqual([props['disabled?'], props['onClick?']], ['Boolean|String', 'Function'])
  })

  test('events', (t) => {
    const options = inProject(t, { 'src/events.ts': "type Name = 'a' | 'b'\nexport interface Events { (e: Name): void }" })
    assert.deepEqual(emitsOf("import type { Events } from './events'\ndefineEmits<Events>()", options), ['a', 'b'])
    const emits = (type) => emitsOf(`${DECLARATIONS}\ndefineEmits<${type}>()`)
    assert.deepEqual(emits('{ [K in keyof Extra as `update:${K}`]: [Extra[K]] }'), ['update:size', 'update:dense', 'update:id'])
    assert.deepEqual(emits('{ (e: `go-${Side}`): void; (e: Tone.Info): void; (): void }'), ['go-top', 'go-left', 'info'])
    assert.deepEqual(emits('<K extends keyof Tree>(e: K, value: Tree[K]) => void'), ['name', 'children'])
    assert.deepEqual(emits('AllOf<{ [K in Side]: (e: K) => void }[Side]>'), ['top', 'left'])
  })

  test('globals of the project', (t) => {
    const options = inProject(t, {
      'tsconfig.json': json({ files: [], references: [{ path: './app.json' }] }),
      'app.json': json({ include: ['src', 'env.d.ts'], exclude: ['src/old'], compilerOptions: { types: ['kit'] } }),
      'env.d.ts': '/// <reference path="./.made/more.d.ts" />\ninterface Seat { row: number }',
      '.made/more.d.ts': 'declare namespace Api { interface User { admin?: boolean } }',
      'src/deep/setup.ts': 'type Own = string\ndeclare global { interface Seat { label: Own } }\nexport {}',
      'src/old/seat.d.ts': 'interface Seat { excluded: 1 }',
      'src/module.ts': 'export interface Seat { notGlobal: 1 }',
      'node_modules/kit/index.d.ts': 'type Kit = { kit: 1 }',
    })
    const props = propsOf('defineProps<Seat & Api.User & Kit>()', options)
    assert.deepEqual(props, { row: 'Number', label: 'String', 'admin?': 'Boolean', kit: 'Number' })
  })

  test('imports that a bundler follows', (t) => {
    const options = inProject(t, {
      'package.json': json({ imports: { '#parts/*': './parts/*' } }),
      'parts/A.vue': `${component('const a = 1')}<script lang="ts">export type A = { a: 1 }</script>`,
      'src/all.ts': "export * from './room'\nexport * from './lamp'\nexport * as lamps from './lamp'",
      'src/room.ts': "export * from './all'",
      'src/lamp.ts': 'export type B = { b: 1 }\nexport type C = { c: 1 }\nexport const names = ["d"] as const',
    })
    const code = `import type { A } from '#parts/A.vue'\nimport type { B, lamps } from './room'\nimport * as all from './all'
      defineProps<A & B & lamps.C & Record<(typeof all.names)[number], 1>>()`
    assert.deepEqual(Object.keys(propsOf(code, options)), ['a', 'b', 'c', 'd'])
  })
})

describe('errors', () => {
  const REFUSED = [
    ['Base & Lost', 1400, 'Lost', /`Lost` is not declared/],
    ['Lost extends string ? Base : Extra', 1400, 'Lost', /`Lost`/],
    ['Record<string, number>', 1404, 'Record<string, number>', /fixed set of names/],
    ['string[]', 1404, 'string[]', /array/],
    ['Base & any', 1404, 'any', /`any` is not an object type/],
    ['Partial<HTMLElement>', 1404, 'HTMLElement', /members of `HTMLElement`/],
    ['Partial', 1404, 'Partial', /lacks a type argument/],
    ['{ [settings.mode]: 1 }', 1405, 'settings.mode', /not one constant/],
    ['Date extends { getTime(): number } ? Base : Extra', 1406, 'Date extends { getTime(): number } ? Base : Extra', /`Date`/],
  ]
  for (const [type, number, at, message] of REFUSED) {
    test(type, () => {
      const error = errorOf(`${DECLARATIONS}\ndefineProps<${type}>()`)
      assert.deepEqual([error.number, error.at], [number, at])
      assert.match(error.message, message)
    })
  }

  test('events in both styles', () => assert.equal(errorOf("defineEmits<{ a: []; (e: 'b'): void }>()").number, 1409))

  test('an event whose name cannot be known', () => {
    assert.equal(errorOf("import type { Name } from './gone'\ndefineEmits<(e: Name) => void>()").number, 1401)
    const { code, warnings } = compile(component("defineEmits<(e: 'a' | Lost) => void>()"), { filename: 'A.vue' })
    assert.match(code, /emits: \["a"\]/)
    assert.match(warnings[0].message, /`Lost` is not declared/)
  })

  test('name the type and the files that led to it', (t) => {
    const project = new Project(t, {
      'index.ts': "export * from './card'",
      'card.ts': "import type { Base } from './gone'\n\nexport interface Card extends Base {}",
      'bad.ts': '\nexport type Bad = {',
    })
    const errorFor = (name, from) => errorOf(`import type { ${name} } from '${from}'\ndefineProps<${name}>()`, project.path('A.vue'))
    const { number, message, at } = errorFor('Card', './index')
    assert.deepEqual([number, at], [1401, 'Card'])
    assert.match(message, /`Card`.*"\.\/gone".*\nAt `Base` in .*card\.ts:3\nReached through .*A\.vue -> .*card\.ts\n.*@vue-ignore/)
    assert.match(errorFor('Other', './index').message, /index\.ts exports no type named `Other`/)
    assert.match(errorFor('Bad', './bad').message, /bad\.ts has a syntax error on line 2/)
  })

  const ENDLESS = [
    'type P = P',
    'type P = P | P',
    'interface P extends Q {}\ninterface Q extends P {}',
    'type Grow<T> = T extends 0 ? {} : Grow<[T]>\ntype P = Grow<1>',
    "type P = { [K in keyof P]: 1 }['a']",
    'const a = b, b = a\ntype P = typeof a',
    'type Deep<T> = { next: Deep<[T]> }\ntype P = Deep<1> extends Deep<2> ? {} : {}',
  ]
  for (const code of ENDLESS) {
    test(`${code} never ends`, () => assert.match(errorOf(`${code}\ndefineProps<P>()`).message, /after 512 levels/))
  }

  test("an endless type of one prop leaves the others' alone", () => {
    assert.deepEqual(propsOf('type A = A | A\ndefineProps<{ a: A; b: string }>()'), { a: 'null', b: 'String' })
  })

  const doubling = (first, next) => [first, ...Array.from({ length: 60 }, (_, i) => next(`T${i + 1}`, `T${i}`))].join('\n')

  test('a type that is used twice is worked out once', () => {
    const shared = doubling('type T0<X> = { a: X }', (name, last) => `type ${name}<X> = ${last}<X> & ${last}<X> & ${last}<string>`)
    assert.deepEqual(propsOf(`${shared}\ndefineProps<T60<number>>()`), { a: 'Number|String' })
  })

  test('a type that doubles in size is refused', () => {
    for (const code of [
      doubling("type T0 = 'a' | 'b'", (name, last) => `type ${name} = \`\${${last}}\${T0}\``),
      doubling("type T0 = 'a'", (name, last) => `type ${name} = \`\${${last}}\${${last}}\``),
      doubling('type T0 = [1]', (name, last) => `type ${name} = [...${last}, ...${last}]`),
    ]) {
      assert.equal(errorOf(`${code}\ndefineProps<Record<T60, 1>>()`).number, 1408)
    }
  })
})

describe('the cache', () => {
  const declaring = (name) => `export interface P { ${name}: 1 }`
  const importing = (from) => `import type { P } from '${from}'\ndefineProps<P>()`

  // A file that has only just changed is never trusted, so each change is also tried after the files have settled.
  for (const [when, pause] of Object.entries({ 'at once': 0, later: 60 })) {
    test(`notices edited, created and deleted files ${when}`, async (t) => {
      const aliasing = (folder) => json({ compilerOptions: { paths: { '@/*': [`./${folder}/*`] } } })
      const project = new Project(t, { 'tsconfig.json': aliasing('lib'), 'lib/p/index.ts': declaring('a'), 'src/x.ts': '' })
      const expect = async (name) => {
        for (const wait of [0, pause, 0]) {
          if (wait) await sleep(wait)
          assert.deepEqual(propsOf(importing('@/p'), { filename: project.path('src/A.vue') }), { [name]: 'Number' })
        }
      }
      await expect('a')
      for (const [name, files] of Object.entries({
        b: { 'lib/p/index.ts': declaring('b') },
        c: { 'lib/p.ts': declaring('c') },
        d: { 'other/p.ts': declaring('d'), 'tsconfig.json': aliasing('other') },
        e: { 'src/tsconfig.json': aliasing('own'), 'src/own/p.ts': "export * from './x'\nexport * from './y'", 'src/own/x.ts': '', 'src/own/y.ts': declaring('e') },
        f: { 'src/own/x.ts': declaring('f'), 'src/own/y.ts': '' },
      })) {
        project.write(files)
        await expect(name)
      }
      fs.rmSync(project.path('src/tsconfig.json'))
      await expect('d')
    })
  }

  test('notices a new global, and a link that is redirected', async (t) => {
    const project = new Project(t, { 'tsconfig.json': '{}', 'g/a.d.ts': 'interface G { a: 1 }', 'one/index.ts': declaring('one'), 'two/index.ts': declaring('two') })
    const link = project.path('node_modules/pkg')
    fs.mkdirSync(project.path('node_modules'))
    fs.symlinkSync(project.path('one'), link, 'junction')
    const names = () => Object.keys(propsOf("import type { P } from 'pkg'\ndefineProps<G & P>()", { filename: project.path('A.vue') }))
    await sleep(60)
    assert.deepEqual(names(), ['a', 'one'])
    project.write({ 'g/deeper/b.d.ts': 'interface G { b: 1 }' })
    fs.unlinkSync(link)
    fs.symlinkSync(project.path('two'), link, 'junction')
    await sleep(60)
    assert.deepEqual(names(), ['a', 'b', 'two'])
  })

  test('notices packages that are installed, edited and replaced', async (t) => {
    const project = new Project(t, { 'tsconfig.json': '{}', 'src/x.ts': '' })
    const options = { filename: project.path('src/A.vue') }
    const expect = async (name) => {
      for (const wait of [0, 60, 0]) {
        await sleep(wait)
        assert.deepEqual(propsOf(importing('outer'), options), { [name]: 'Number' })
      }
    }
    await sleep(60)
    assert.throws(() => propsOf(importing('outer'), options))
    project.write({ 'node_modules/outer/index.d.ts': "export * from 'inner'", 'node_modules/inner/index.d.ts': declaring('a') })
    await expect('a')
    project.write({ 'node_modules/inner/index.d.ts': declaring('b') })
    await expect('b')
    fs.rmSync(project.path('node_modules/inner'), { recursive: true })
    project.write({ 'node_modules/inner/package.json': json({ types: 'main.d.ts' }), 'node_modules/inner/main.d.ts': declaring('c') })
    await expect('c')
  })

  test('tells apart the projects of two files in one folder', async (t) => {
    const project = (name) => json({ include: [`src/${name}.vue`], compilerOptions: { paths: { p: [`./${name}.ts`] } } })
    const folder = new Project(t, {
      'tsconfig.json': json({ references: [{ path: './a.json' }, { path: './b.json' }] }),
      ...{ 'a.json': project('a'), 'a.ts': declaring('a'), 'b.json': project('b'), 'b.ts': declaring('b'), 'src/x.ts': '' },
    })
    await sleep(60)
    for (const name of ['a', 'b']) {
      assert.deepEqual(propsOf(importing('p'), { filename: folder.path(`src/${name}.vue`) }), { [name]: 'Number' })
    }
  })

  test("reads through the user's fs, with Windows paths too", () => {
    const files = { 'C:/app/tsconfig.json': json({ compilerOptions: { baseUrl: '.' } }), 'C:/app/lib/p.ts': declaring('a') }
    const options = { filename: 'C:\\app\\src\\A.vue', fs: { fileExists: (name) => name in files, readFile: (name) => files[name] } }
    assert.deepEqual(compileScript(vueloce, importing('../lib/p'), options).deps, ['C:/app/lib/p.ts'])
    files['C:/app/lib/p.ts'] = declaring('b')
    assert.deepEqual(propsOf(importing('lib/p'), options), { b: 'Number' })
  })

  test('serves many threads at once', async (t) => {
    const names = Array.from({ length: 200 }, (_, i) => `p${i}`)
    const project = new Project(t, {
      ...Object.fromEntries(names.map((name) => [`${name}.ts`, `export type ${name} = { ${name}: 1 }`])),
      'index.ts': names.map((name) => `export * from './${name}'`).join('\n'),
    })
    const results = await compileMany(
      names.map((name) => ({ filename: project.path(`${name}.vue`), source: component(`import type { ${name} } from '.'\ndefineProps<${name}>()`) })),
    )
    assert.deepEqual(
      results.map(({ code, deps }) => [propsIn(code), deps]),
      names.map((name) => [{ [name]: 'Number' }, [project.path('index.ts'), project.path(`${name}.ts`)]]),
    )
  })
})
