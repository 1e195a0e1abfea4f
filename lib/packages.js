'use strict'
// Finds the user's own copy of a package, such as Sass or Vite. vueloce depends on none of them.
const path = require('node:path')

/**
 * @param {string} name
 * @param {string} [near] A file of the project. The working directory and vueloce's own folder are tried after it.
 */
function resolvePackage(name, near = '.') {
  try {
    return require.resolve(name, { paths: [path.resolve(near), process.cwd(), __dirname] })
  } catch (cause) {
    throw new Error(`vueloce needs the package ${name} for ${near}, and cannot find it. Install it in your project.`, { cause })
  }
}

/** @type {(name: string, near?: string) => any} */
const loadPackage = (name, near) => require(resolvePackage(name, near))

module.exports = { loadPackage, resolvePackage }
