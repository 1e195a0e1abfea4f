// Preloaded into a tool, it notes each file that the native compiler is asked to compile, in VUELOCE_CALLS.
const fs = require('node:fs')
const addon = require('../../../build/vueloce.node')

const { call, callMany } = addon

function note(operation, options) {
  const { filename } = JSON.parse(options)
  if (filename && /compile/i.test(operation)) fs.appendFileSync(process.env.VUELOCE_CALLS, `${JSON.stringify({ operation, filename })}\n`)
}

addon.call = (operation, options, ...rest) => {
  note(operation, options)
  return call(operation, options, ...rest)
}

addon.callMany = (operation, options, sources) => {
  for (const each of options) note(operation, each)
  return callMany(operation, options, sources)
}
