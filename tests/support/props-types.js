// Props types for comparing with the TypeScript checker, one a line, and the declarations that they use.

const DECLARATIONS = `
interface Base { id: number; label?: string; open?: boolean; tags: string[]; onPick(id: number): void; when?: Date }
interface Extra { size?: 'sm' | 'lg'; dense: boolean; id: number }
interface Nested { header: { title: string; sticky?: boolean }; rows?: { cell: number }[]; pair: [Base, Extra] }
interface Tree { name: string; children?: Tree[] }
interface Box<T = string, U = T[]> { one: T; many?: U }
interface Merged { first: string }
interface Merged extends Extra { second?: number }
interface Handlers { click: (x: number) => void; hover?: () => void; title: string }
interface Accessors { get total(): number; set total(value: number); get flag(): boolean }
interface Inherits extends Omit<Base, keyof Extra>, Partial<Record<Side, number>> { own: true }
interface OpenEnded extends Record<string, unknown> { known?: string }
type Side = 'top' | 'left'
type Shape = { kind: 'circle'; radius: number } | { kind: 'square'; side?: number; filled?: boolean }
type Prettify<T> = { [K in keyof T]: T[K] } & {}
type Mutable<T> = { -readonly [K in keyof T]-?: T[K] }
type DeepPartial<T> = T extends Function | unknown[] | Date ? T : T extends object ? { [K in keyof T]?: DeepPartial<T[K]> } : T
type Nullable<T> = { [K in keyof T]: T[K] | null }
type OwnPick<T, K extends keyof T> = { [P in K]: T[P] }
type Loosen<T, K extends keyof T> = Omit<T, K> & Partial<Pick<T, K>>
type Tighten<T, K extends keyof T> = Prettify<T & Required<Pick<T, K>>>
type Override<A, B> = Omit<A, keyof B> & B
type KeysWhere<T, V> = { [K in keyof T]-?: T[K] extends V ? K : never }[keyof T]
type OptionalKeys<T> = { [K in keyof T]-?: {} extends Pick<T, K> ? K : never }[keyof T]
type RequiredKeys<T> = { [K in keyof T]-?: undefined extends T[K] ? never : K }[keyof T]
type Where<T, V> = { [K in keyof T as NonNullable<T[K]> extends V ? K : never]: T[K] }
type Prefixed<T, P extends string> = { [K in keyof T as \`\${P}\${Capitalize<K & string>}\`]: T[K] }
type Unprefixed<T> = { [K in keyof T as K extends \`on\${infer Rest}\` ? Uncapitalize<Rest> : never]: T[K] }
type NamedOnly<T> = { [K in keyof T as string extends K ? never : number extends K ? never : K]: T[K] }
type EachOmit<T, K extends PropertyKey> = T extends unknown ? Omit<T, K> : never
type AllOf<U> = (U extends unknown ? (each: U) => void : never) extends (all: infer I) => void ? I : never
type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false
type Equal<A, B> = (<G>() => G extends (A & G) | G ? 1 : 2) extends (<G>() => G extends (B & G) | G ? 1 : 2) ? true : false
type Writable<T> = { [K in keyof T as Equal<Pick<T, K>, Readonly<Pick<T, K>>> extends true ? never : K]: T[K] }
type Except<T, X> = { [K in keyof T as Same<K, X> extends true ? never : K]: T[K] }
type If<C, A, B> = C extends true ? A : B
type Is<A, B> = [A] extends [B] ? { yes: true } : { no?: false }
type Item<T> = T extends readonly (infer E)[] ? E : never
type Head<T> = T extends [infer H, ...unknown[]] ? H : never
type Last<T> = T extends [...unknown[], infer L] ? L : never
type MergeAll<T> = T extends [infer H, ...infer R] ? H & MergeAll<R> : {}
type Split<S> = S extends \`\${infer A} \${infer B}\` ? A | Split<B> : S
type Letters<S> = S extends \`\${infer A}\${infer B}\` ? A | Letters<B> : never
type Camel<S> = S extends \`\${infer A}-\${infer B}\` ? \`\${A}\${Capitalize<Camel<B> & string>}\` : S
type Params<S> = S extends \`\${string}:\${infer P}/\${infer R}\` ? P | Params<R> : S extends \`\${string}:\${infer P}\` ? P : never
type Range<N, Acc extends number[] = []> = Acc['length'] extends N ? Acc[number] : Range<N, [...Acc, Acc['length']]>
type Paths<T> = { [K in keyof T & string]: T[K] extends { title: string } ? \`\${K}.\${keyof T[K] & string}\` : K }[keyof T & string]
type Unbox<T> = T extends Box<infer V, any> ? V : never
type PropsOf<C> = C extends new (...all: any) => { $props: infer P } ? P : C extends (props: infer P, ...rest: any) => any ? P : {}
type Field<Many extends boolean = false> = { name: string } & (Many extends true ? { values: string[] } : { value?: string })
enum Tone { Info = 'info', Warn = 'warn' }
enum Level { Low, High = 5, Higher }
namespace Kit { export interface Button { flat?: boolean } export const names = ['a', 'b'] as const; export namespace Deep { export type Own = Button & { z: 1 } } }
class Model { id = 1; name?: string; public ready = false; static shared = 'x'; constructor(readonly owner: string, hidden?: number) {} save() {} }
class Child extends Model { extra?: number[] }
const SIZES = ['sm', 'md'] as const
const MORE = [...SIZES, 'xl'] as const
const THEME = { colors: { red: '#f00', 'sky-blue': '#0af' }, gap: 4, dark: false } as const
const DEFAULTS = { count: 0, text: 'a', on: true, list: [1], run() {}, nested: { deep: 1 } }
const SPREAD = { ...DEFAULTS, added: -1 } satisfies object
const COLUMNS = [{ key: 'name', width: 1 }, { key: 'age', width: 2 }] as const
const FROZEN = Object.freeze({ cold: true })
const KEY = 'computed'
declare const settings: { volume?: number; mode: Side }
declare function build(options: Extra, more?: Base): Nested['header']
declare function load(): Promise<Base>
declare const Widget: new () => { $props: Extra }
const make = () => ({ made: 1, flag: false })
function typed(): Tree { return { name: '' } }
`

const TYPES = `
Base
Base & Extra
Partial<Base>
Required<Base>
Readonly<Extra>
Pick<Base, 'id' | 'open'>
Omit<Base, 'id' | 'open'>
Omit<Base, keyof Extra>
Pick<Base, keyof Base & keyof Extra>
Pick<Base, Exclude<keyof Base, 'tags'>>
Pick<Base, Extract<keyof Base, \`o\${string}\`>>
Pick<Base, Extract<keyof Base, 'id' | 'absent'>>
Omit<Base, Extract<keyof Extra, 'id' | 'label'>>
Omit<Base, \`on\${string}\`>
Omit<Base, never>
Pick<Base, ('id' | 'label')>
Record<Side, number>
Record<'a' | 1 | 0, boolean>
Partial<Record<keyof Base, string>>
Record<Uppercase<Side>, string>
Record<\`\${Side}-\${'start' | 'end'}\`, boolean>
Record<\`col\${1 | 2 | 3}\`, number>
Record<\`is-\${boolean}\`, string>
Record<Exclude<Side, 'top'>, 1>
Record<string, never>
NonNullable<Base | null | undefined>
NonNullable<Nested['rows']>[number]
Required<Nested>['rows'][0]
Nested['header']
Nested['pair'][1]
Nested['pair']['0']
NoInfer<Extra>
Awaited<Promise<Promise<Extra>>>
Awaited<ReturnType<typeof load>>
ReturnType<typeof build>
ReturnType<typeof make>
ReturnType<typeof typed>
ReturnType<() => Extra>
Parameters<typeof build>[0]
NonNullable<Parameters<typeof build>[1]>
Parameters<OmitThisParameter<(this: Base, first: Extra) => void>>[0]
ThisParameterType<(this: Extra) => void>
ConstructorParameters<new (options: Extra) => Base>[0]
InstanceType<typeof Model>
InstanceType<typeof Widget>['$props']
Extract<Shape, { kind: 'square' }>
Exclude<Shape, { kind: 'square' }>
Extract<Shape & Extra, { radius: number }>
Extract<Base | string | number[], { id: number }>
Record<Shape['kind'], boolean>
Record<keyof Shape, string>
{ [S in Shape as \`on-\${S['kind']}\`]?: (shape: S) => void }
Box
Box<boolean>
Box<number, Set<number>>
Prettify<Box<Date>>
Merged
Inherits
Accessors
NamedOnly<OpenEnded>
Tree
Prettify<Base & Extra>
Prettify<Partial<Extra>>
Mutable<Readonly<Base>>
DeepPartial<Nested>
DeepPartial<Base>
NonNullable<DeepPartial<Nested>['header']>
Nullable<Base>
OwnPick<Base, 'id' | 'label'>
Loosen<Base, 'id'>
Tighten<Base, 'label'>
Override<Base, { id?: string }>
Pick<Base, KeysWhere<Base, number | string[]>>
Pick<Base, OptionalKeys<Base>>
Pick<Base, RequiredKeys<Base>>
Omit<Handlers, KeysWhere<Handlers, Function | undefined>>
Where<Base, boolean>
Where<Base, (...all: any[]) => any>
Where<Base, object>
Where<Base, Date | string>
Where<Nested, unknown[]>
Prefixed<Extra, 'item'>
Unprefixed<Base>
{ [K in Side]-?: string }
{ [K in Side]+?: K }
{ [K in Side as \`\${K}_\${K}\`]: number }
{ [K in keyof Base as Exclude<K, 'id'>]: Base[K] }
{ [K in keyof Handlers as \`on\${Capitalize<K>}\`]?: Handlers[K] }
{ [K in Exclude<keyof Base, 'tags'>]?: Base[K] }
EachOmit<Extract<Shape, { kind: 'circle' }>, 'kind'>
AllOf<Base | Extra>
AllOf<{ [K in Side]: Record<K, boolean> }[Side]>
Except<Base, 'label'>
If<true, Base, Extra>
If<false, Base, Extra>
If<Same<Side, 'left' | 'top'>, Base, Extra>
If<Same<any, string>, Base, Extra>
If<Equal<'id', 'open'>, Base, Extra>
If<Equal<Side, 'left' | 'top'>, Base, Extra>
If<Same<{ a?: 1 }, {}>, Base, Extra>
Writable<{ readonly fixed: 1; free: 2 }>
Is<Extra, Readonly<Set<1>>>
{ [K in keyof Base]-?: { [Only in K]: Base[K] } }['open']
Record<Capitalize<'état' | 'łódź' | 'имя' | '名前'> | Lowercase<'ΔX'> | Uppercase<'año'>, 1>
Field
Field<true>
Is<Base, { id: number }>
Is<Base, { label: string }>
Is<Base, { unrelated?: 1 }>
Is<Tree, { name: string; children?: { name: string }[] }>
Is<Tree, Prettify<Tree>>
Is<never, string>
Is<boolean, true>
Is<'a', string & {}>
Is<null, {}>
Is<undefined, void>
Is<readonly string[], string[]>
Is<[1, 2], readonly number[]>
Is<[1], [number, string?]>
Is<number[], [number]>
Is<(a: string) => 1, (a: 'x', b: 1) => number>
Is<(a: 'x') => 1, (a: string) => number>
Is<(a: 1, b: 2) => void, (a: 1) => void>
Is<'12px', \`\${number}px\`>
Is<'apx', \`\${number}px\`>
Is<Promise<string>, Promise<number>>
Is<Map<string, 1>, ReadonlyMap<string, number>>
Is<{ a: 1 }, Record<string, number>>
Is<string & { brand: 1 }, string>
Is<string, string & { brand: 1 }>
Is<Tone.Info, string>
Is<-1, number>
Item<Extra[]>
Item<ReadonlyArray<Base>>
Head<[Extra, Base]>
Last<[Extra, Tree, Base]>
MergeAll<[Extra, Tree, Box]>
Unbox<Box<Extra>>
PropsOf<typeof Widget>
PropsOf<(props: Tree, context: object) => void>
PropsOf<string>
Record<Split<'one two three'>, boolean>
Record<Letters<'añb'>, 1>
{ [K in 'aria-label' | 'data-row-id' as Camel<K>]?: string }
Record<Params<'/users/:user/posts/:post'>, string>
Record<\`h\${Range<4>}\`, string>
Record<Paths<Omit<Nested, 'rows'>>, string>
Record<Tone, boolean>
Record<\`\${Tone}-text\`, string>
Record<Tone.Warn, string>
Record<Level, string>
{ [K in keyof typeof Tone as Lowercase<K>]?: boolean }
{ [Tone.Info]: string; [KEY]?: number; ['quoted']: boolean }
Kit.Deep.Own
Record<(typeof Kit.names)[number], boolean>
Model
Partial<Child>
Omit<Child, 'save'>
Record<(typeof SIZES)[number], boolean>
{ [K in (typeof MORE)[number] as \`\${K}Cols\`]?: number }
Record<(typeof SIZES)[0], string>
Record<keyof typeof THEME.colors, boolean>
Record<keyof (typeof THEME)['colors'], boolean>
Record<(typeof COLUMNS)[number]['key'], string>
Record<typeof KEY, number>
typeof THEME
Partial<typeof DEFAULTS>
typeof DEFAULTS.nested
typeof SPREAD
typeof FROZEN
typeof settings
Where<typeof DEFAULTS, number | string>
Extra & unknown & object & {}
`

module.exports = { DECLARATIONS, TYPES: TYPES.trim().split('\n') }
