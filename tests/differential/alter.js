// What an editor makes of a file while someone types in it.
const fc = require('fast-check')

const TYPED = [...'<>/"\'`={}()[]:@#.,;& \n', '{{', '}}', '</', '<!--', ' v-if', ' v-else', ' v-for="', ' v-slot', '<template>', 'é', '😀']

const EDITS = [
  (text, at) => text.slice(0, at),
  (text, at, length) => text.slice(0, at) + text.slice(at + length),
  (text, at, length) => text.slice(0, at + length) + text.slice(at),
  (text, at, _, typed) => text.slice(0, at) + typed + text.slice(at),
  (text, at, length, typed) => text.slice(0, at) + typed + text.slice(at + length),
  // The rest of the line has not been typed yet.
  (text, at) => text.slice(0, at) + text.slice(at).replace(/.*/, ''),
]

/** `texts` is an arbitrary. Each result has had one edit, somewhere. */
function altered(texts) {
  const place = fc.noBias(fc.nat(1e6))
  return fc
    .tuple(texts, fc.constantFrom(...EDITS), place, fc.integer({ min: 1, max: 20 }), fc.constantFrom(...TYPED))
    .map(([text, edit, at, length, typed]) => edit(text, at % (text.length + 1), length, typed).toWellFormed())
}

module.exports = { altered }
