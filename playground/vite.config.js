import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vite'

// The playground shows the checkout that it is in, so vueloce is not among its packages.
const checkout = new URL('../', import.meta.url)
const vueloce = createRequire(new URL('package.json', checkout))('vueloce/vite')
const bundle = fileURLToPath(new URL('dist/browser.mjs', checkout))

export default defineConfig({
  base: './',
  plugins: [vueloce({ features: { optionsAPI: false } })],
  resolve: { alias: { 'vueloce/browser': bundle } },
  server: { fs: { allow: ['.', bundle] } },
  build: { chunkSizeWarningLimit: 1500 },
})
