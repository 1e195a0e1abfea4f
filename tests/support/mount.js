// Runs compiled components in Vue's own renderer, over plain objects in place of the DOM.
const { createRenderer, nextTick } = require('vue')

const makeNode = (members) => ({ props: {}, children: [], ...members })

function remove(node) {
  node.parent?.children.splice(node.parent.children.indexOf(node), 1)
  node.parent = undefined
}

const { createApp } = createRenderer({
  createElement: (tag) => makeNode({ tag }),
  createText: (text) => makeNode({ text }),
  createComment: () => makeNode({ text: '' }),
  setText: (node, text) => Object.assign(node, { text }),
  setElementText: (node, text) => Object.assign(node, { children: [makeNode({ text })] }),
  patchProp: (node, name, _, value) => Object.assign(node.props, { [name]: value }),
  parentNode: (node) => node.parent,
  nextSibling: (node) => node.parent.children[node.parent.children.indexOf(node) + 1],
  remove,
  insert(node, parent, anchor) {
    remove(node)
    node.parent = parent
    parent.children.splice(anchor ? parent.children.indexOf(anchor) : parent.children.length, 0, node)
  },
})

const textOf = (node) => node.text ?? node.props.textContent ?? node.children.map(textOf).join('')
const descendantsOf = (node) => node.children.flatMap((child) => [child, ...descendantsOf(child)])

/** A warning from Vue fails the test. */
function mount(component) {
  const root = makeNode()
  const app = createApp(component)
  app.config.warnHandler = (message) => {
    throw new Error(message)
  }
  app.mount(root)
  const find = (tag) => descendantsOf(root).find((node) => node.tag === tag)
  return {
    find,
    text: () => textOf(root),
    async click(event = {}) {
      await find('button').props.onClick(event)
      await nextTick()
    },
  }
}

module.exports = { mount }
