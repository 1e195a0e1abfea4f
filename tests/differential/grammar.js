// Turns a table of productions into fast-check arbitraries of text.
const fc = require('fast-check')

/**
 * In a production, `«name»` stands for any production of that rule, `«name?»` for one or none, and `«name*»` for up to
 * four. The first production of a rule is the one that deep nesting falls back on, so it must lead to an end.
 */
function grammar(rules) {
  const depthIdentifier = fc.createDepthIdentifier()
  return fc.letrec((rule) => {
    const reference = (text) => {
      const name = text.replace(/[?*]$/, '')
      if (!(name in rules)) throw new Error(`The grammar has no rule ${name}`)
      if (name === text) return rule(name)
      const maxLength = text.endsWith('?') ? 1 : 4
      return fc.array(rule(name), { maxLength, size: 'max' }).map((items) => items.join(''))
    }
    const production = (text) => {
      const parts = text.split(/«(.*?)»/).map((part, index) => (index % 2 ? reference(part) : fc.constant(part)))
      return parts.length === 1 ? parts[0] : fc.tuple(...parts).map((pieces) => pieces.join(''))
    }
    const choice = (name, productions) => {
      const nests = productions.some((text) => /«(children|node)/.test(text) || text.includes(`«${name}`))
      const limits = nests ? { maxDepth: 4, depthSize: 'large', depthIdentifier: name === 'node' ? depthIdentifier : name } : {}
      return fc.oneof(limits, ...productions.map(production))
    }
    return Object.fromEntries(Object.entries(rules).map(([name, productions]) => [name, choice(name, productions)]))
  })
}

module.exports = { grammar }
