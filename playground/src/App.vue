<script setup>
import { computed, ref, shallowRef, watch } from 'vue'
import { compile } from 'vueloce/browser'
import OutputPanel from './components/OutputPanel.vue'
import PreviewPanel from './components/PreviewPanel.vue'
import SourcePanel from './components/SourcePanel.vue'
import ToolBar from './components/ToolBar.vue'
import { EXAMPLES } from './examples/index.js'
import { linkTo, readLink } from './link.js'
import { PANES } from './panes.js'
import { useTiming } from './timing.js'
import { useDarkTheme } from './use-dark-theme.js'

const FILENAME = 'App.vue'
const DEFAULTS = { source: EXAMPLES[0].source, pane: 'client', isProd: false }

const props = defineProps({ linked: Object })

const source = ref('')
const pane = shallowRef(PANES[0])
const isProd = ref(false)
const isLinkBroken = ref(false)
const isDark = useDarkTheme()
const origin = shallowRef()

function open({ state = DEFAULTS, isBroken = false }) {
  source.value = state.source
  pane.value = PANES.find(({ id }) => id === state.pane) ?? PANES[0]
  isProd.value = state.isProd
  isLinkBroken.value = isBroken
}
open(props.linked)
addEventListener('hashchange', async () => open(await readLink()))

watch([source, pane, isProd], async (_now, _before, onCleanup) => {
  origin.value = undefined
  let isLatest = true
  onCleanup(() => (isLatest = false))
  const link = await linkTo({ source: source.value, pane: pane.value.id, isProd: isProd.value })
  if (isLatest) history.replaceState(null, '', link)
})

const options = computed(() => ({ filename: FILENAME, isProd: isProd.value }))
const result = computed(() => compile(source.value, options.value))
const timing = useTiming(() => compile(source.value, options.value))
const output = computed(() => pane.value.produce(source.value, options.value))

// What only one target refuses, such as a second root in Vue 2, is shown while its tab is open.
const problems = computed(() => {
  const { errors, warnings } = result.value
  return [
    ...(errors.length > 0 ? errors : output.value.errors).map((each) => ({ ...each, severity: 'error' })),
    ...warnings.map((each) => ({ ...each, severity: 'warning' })),
  ]
})
</script>

<template>
  <div class="page">
    <ToolBar v-model:is-prod="isProd" v-model:is-dark="isDark" :timing />
    <p v-if="isLinkBroken" role="alert">
      This link is cut short or damaged, so here is an example instead.
      <button @click="isLinkBroken = false">Dismiss</button>
    </p>
    <main>
      <SourcePanel v-model="source" class="source" :filename="FILENAME" :problems :origin>
        <select v-model="source" aria-label="Example">
          <option v-if="!EXAMPLES.some((example) => example.source === source)" :value="source" disabled>Examples</option>
          <option v-for="example in EXAMPLES" :key="example.name" :value="example.source">{{ example.name }}</option>
        </select>
      </SourcePanel>
      <OutputPanel v-model="pane" :output @point="origin = $event" />
      <PreviewPanel :result :is-dark />
    </main>
  </div>
</template>

<style scoped>
.page {
  display: flex;
  flex-direction: column;
  gap: 12px;
  height: 100dvh;
  padding: 12px 14px 14px;
}
main {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) minmax(0, 33%) / minmax(0, 1fr) minmax(0, 1fr);
  gap: 12px;
  min-height: 0;
}
.source {
  grid-row: span 2;
}
select {
  min-width: 0;
  background: var(--surface);
  color: var(--text-soft);
  field-sizing: content;
}
p {
  margin: 0;
  color: var(--warning);
}
p button {
  text-decoration: underline;
}
@media (width < 860px) {
  .page {
    height: auto;
  }
  main {
    grid-template: 60dvh 60dvh 280px / minmax(0, 1fr);
  }
  .source {
    grid-row: auto;
  }
}
</style>
