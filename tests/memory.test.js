// A dev server lives for days.
const assert = require('node:assert/strict')
const { execFileSync } = require('node:child_process')
const { test } = require('node:test')

test('memory stays flat over 100,000 compiles, and returns after one huge file', () => {
  const output = execFileSync(process.execPath, ['--expose-gc', require.resolve('../bench/memory.js')], { encoding: 'utf8' })
  const megabytes = JSON.parse(output)
  assert.ok(megabytes.afterMany - megabytes.warm < 10, output)
  assert.ok(megabytes.peak - megabytes.warm > 200, output)
  assert.ok(megabytes.afterHuge - megabytes.warm < 40, output)
})
