// URLs that become imports, against the official compiler.
const { ID, assertSame } = require('../support/official.js')
const { repeatInProduction, testEach } = require('../support/tables.js')

const images = (urls, options) => urls.map((url) => [`<img src="${url}">`, options])
const sets = (srcsets, options) => srcsets.map((srcset) => [`<img srcset="${srcset}">`, options])

const RELATIVE = ['./a.png', '../a.png', '.hidden/a.png', '@/a.png', '~pkg/a.png', '~/a.png', '#assets/a.png']
const ELSEWHERE = ['a.png', '/a.png', '//example.com/a.png', 'https://example.com/a.png', 'data:image/png;base64,AA', '', '#']
const ODD = ['./a.svg#b', './a.png?b=c#d', './a%20b.png', './a b.png', './größe.png', './100%.png', './%E4.png', './a/../b//c.png', '~']
const SRCSETS = [
  './a.png',
  './a.png 2x',
  './a.png, ./b.png 2x,\n\t@/c.png  3x',
  './a.png 1x, https://example.com/b.png 2x, /c.png 3x',
  'data:image/png;base64,AA 1x, ./b.png 2x',
  './a.svg#b 1x, ./a.svg#c 2x',
  'a.png 1x, b.png 2x',
  '',
]

testEach(
  {
    'relative URLs are imported': images(RELATIVE),
    'other URLs stay': images(ELSEWHERE),
    'hashes, queries and escapes': images(ODD),
    srcset: sets(SRCSETS),
    'which attributes count': [
      '<video src="./a.mp4" poster="./b.png"><source src="./c.webm" srcset="./d.png"></video>',
      '<svg><image href="./a.png" xlink:href="./b.png" /><use href="./c.svg#d" /><use xlink:href="#e" /></svg>',
      '<a href="./a.pdf" /><img alt="./b.png" :src="\'./c.png\'" src><Card src="./d.png" />',
    ],
    'one import for each file': ['<img src="./a.png"><img src="./a.png" srcset="./a.png 2x">', '<div><use href="./a.svg#b" /><use href="./a.svg#b" /></div>'],
    'in a string of static HTML': [`<div>${'<img src="./a.png" srcset="./b.png 2x">'.repeat(5)}</div>`, `<div>${'<img src="./a.png">'.repeat(5)}</div>`],
    base: ['/static', '/static/', 'static', 'https://example.com', 'https://example.com:8080/a/', '//example.com/a'].flatMap((base) => [
      ...images([...RELATIVE, './a.svg#b', './a/../b.png?c'], { base }),
      ...sets(SRCSETS, { base }),
    ]),
    includeAbsolute: [...images(ELSEWHERE, { includeAbsolute: true }), ...sets(SRCSETS, { includeAbsolute: true })],
    tags: [
      ['<Card icon="./a.png" /><img src="./b.png">', { Card: ['icon'] }],
      ['<Card icon="./a.png" /><p data-src="./b.png" />', { tags: { Card: ['icon'], '*': ['data-src'] } }],
      ['<img src="./a.png" srcset="./b.png">', false],
    ],
  },
  (source, transformAssetUrls) => {
    for (const mode of [{}, { compilerOptions: { hoistStatic: false } }, { ssr: true, ssrCssVars: [] }]) {
      assertSame(({ sfc }) => {
        const { code, errors } = sfc.compileTemplate({ source, filename: 'Test.vue', id: ID, transformAssetUrls, ...mode })
        return { code, errors: errors.length }
      })
    }
  },
)
repeatInProduction(__filename)
