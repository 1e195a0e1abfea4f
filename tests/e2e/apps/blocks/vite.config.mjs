import jsx from '@vitejs/plugin-vue-jsx'
import vue from 'vueloce/vite'

const notes = {
  name: 'notes',
  transform: (text, id) => (id.includes('?vue&type=note') ? `export default (component) => { component.note = ${JSON.stringify(text)} }` : null),
}

export default {
  plugins: [vue({ template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith('my-') } } }), jsx(), notes],
  build: { sourcemap: true },
}
