<script setup>
import { onBeforeUnmount, ref, useTemplateRef, watch } from 'vue'
import frameDocument from '../preview/frame.html?raw'
import PanelCard from './PanelCard.vue'

// Code that is half typed is not worth running.
const MILLISECONDS_TO_SETTLE = 200

const props = defineProps({ result: Object, isDark: Boolean })

const frame = useTemplateRef('frame')
const isReady = ref(false)
const problem = ref('')
// A sandboxed frame has no origin to name.
const send = (message) => isReady.value && frame.value.contentWindow.postMessage(message, '*')

// A component that sets `location` leaves an empty frame behind. The next edit gets a new one.
const frameCount = ref(0)
let hasLeft = false

function replaceFrame() {
  hasLeft = isReady.value = false
  frameCount.value++
}

async function start() {
  if (isReady.value) {
    hasLeft = true
    problem.value = 'The component tried to leave the page. Edit it to start again.'
    return
  }
  const { default: vue } = await import('vue/dist/vue.runtime.esm-browser.js?raw')
  isReady.value = true
  send({ vue })
}

function receive({ source, data }) {
  if (source === frame.value.contentWindow) problem.value ||= String(data?.problem ?? '')
}
addEventListener('message', receive)
onBeforeUnmount(() => removeEventListener('message', receive))

watch([isReady, () => props.isDark], () => send({ scheme: props.isDark ? 'dark' : 'light' }))
watch([isReady, () => props.result], ([, { code, styles }], [wasReady], onCleanup) => {
  if (!code) return
  if (hasLeft) return replaceFrame()
  const run = () => {
    problem.value = ''
    send({ component: { code, css: styles.map((style) => style.code).join('\n') } })
  }
  const timer = setTimeout(run, wasReady ? MILLISECONDS_TO_SETTLE : 0)
  onCleanup(() => clearTimeout(timer))
})
</script>

<template>
  <PanelCard aria-label="Preview">
    <template #header>
      <h2>Preview</h2>
      <span :class="['state', { live: result.code }]">{{ result.code ? 'Live, in a sandbox' : 'Paused by errors' }}</span>
    </template>
    <iframe
      ref="frame"
      :key="frameCount"
      title="Preview"
      sandbox="allow-scripts allow-forms"
      :srcdoc="frameDocument"
      :class="{ stale: !result.code, loading: !isReady }"
      @load="start"
    />
    <template #footer>
      <p v-if="problem" role="alert">{{ problem }}</p>
    </template>
  </PanelCard>
</template>

<style scoped>
iframe {
  display: block;
  width: 100%;
  height: 100%;
  border: none;
  transition: opacity 0.2s;
}
.stale {
  opacity: 0.35;
}
.loading {
  opacity: 0;
}
.state::before {
  display: inline-block;
  width: 7px;
  height: 7px;
  margin: 0 7px 1px 0;
  border-radius: 50%;
  background: var(--error);
  content: '';
}
.live::before {
  background: var(--accent);
}
p {
  max-height: 40%;
  margin: 0;
  padding: 10px 16px;
  overflow: auto;
  border-top: 1px solid var(--line);
  color: var(--error);
}
</style>
