import '@fontsource-variable/inter'
import '@fontsource-variable/jetbrains-mono'
import './theme.css'
import { createApp } from 'vue'
import { initialize } from 'vueloce/browser'
import App from './App.vue'
import { readLink } from './link.js'

try {
  const [linked] = await Promise.all([readLink(), initialize()])
  createApp(App, { linked }).mount('#app')
} catch (error) {
  document.body.textContent = `The compiler could not be started: ${error}`
}
