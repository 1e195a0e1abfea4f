const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const { test } = require('node:test')

const isProduction = process.env.NODE_ENV === 'production'

/** Both compilers pick their flavour as they are loaded, so the other flavour takes another process. */
function repeatInProduction(file) {
  if (isProduction) return
  test('all of it holds in the production flavour too', () => {
    // With NODE_TEST_CONTEXT, the child would report in the runner's binary format.
    const env = { ...process.env, NODE_ENV: 'production', NODE_TEST_CONTEXT: undefined }
    const { status, stdout, stderr } = spawnSync(process.execPath, [...process.execArgv, file], { env, encoding: 'utf8' })
    assert.equal(status, 0, stdout + stderr)
  })
}

/** Makes a test of each group of `{ title: [case, ...] }`, which checks all of its cases before it fails. */
function testEach(groups, check) {
  for (const [title, cases] of Object.entries(groups)) {
    test(title, () => {
      const failures = cases.flatMap((each) => {
        try {
          check(...[each].flat())
          return []
        } catch (error) {
          return [`${JSON.stringify(each)}\n${error.message}`]
        }
      })
      if (failures.length > 0) assert.fail(failures.join('\n\n'))
    })
  }
}

module.exports = { repeatInProduction, testEach }
