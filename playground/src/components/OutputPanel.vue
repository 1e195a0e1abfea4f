<script setup>
import { useTemplateRef } from 'vue'
import { PANES } from '../panes.js'
import OutputView from './OutputView.vue'
import PanelCard from './PanelCard.vue'

const pane = defineModel({ type: Object, required: true })
defineProps({ output: Object })
defineEmits(['point'])

const tabs = useTemplateRef('tabs')

function step(by) {
  const index = (PANES.indexOf(pane.value) + by + PANES.length) % PANES.length
  pane.value = PANES[index]
  tabs.value.children[index].focus()
}
</script>

<template>
  <PanelCard aria-label="Output">
    <template #header>
      <div ref="tabs" role="tablist" @keydown.left="step(-1)" @keydown.right="step(1)">
        <button
          v-for="each in PANES"
          :key="each.id"
          role="tab"
          :aria-selected="each === pane"
          :tabindex="each === pane ? 0 : -1"
          @click="pane = each"
        >
          {{ each.label }}
        </button>
      </div>
      <span class="hint">Point to see the source</span>
    </template>
    <div role="tabpanel" :aria-label="pane.label">
      <OutputView v-if="output.text" :key="pane.id" :output :language="pane.language" @point="$emit('point', $event)" />
      <p v-else>{{ output.errors.length > 0 ? 'This will be back when the errors are fixed.' : pane.whenEmpty }}</p>
    </div>
  </PanelCard>
</template>

<style scoped>
[role='tablist'] {
  display: flex;
  align-self: stretch;
  margin: 0 -10px -1px;
  overflow-x: auto;
  scrollbar-width: none;
}
[role='tab'] {
  position: relative;
  padding: 0 10px;
  color: var(--text-soft);
  font-weight: 500;
}
[role='tab']:hover,
[aria-selected='true'] {
  color: var(--text);
}
[aria-selected='true']::after {
  position: absolute;
  inset: auto 10px 0;
  height: 2px;
  border-radius: 2px;
  background: var(--accent);
  content: '';
}
[role='tabpanel'] {
  height: 100%;
}
p {
  display: grid;
  place-content: center;
  height: 100%;
  margin: 0;
  color: var(--text-faint);
}
@media (width < 480px) {
  [role='tab'] {
    padding: 0 8px;
  }
}
@media (width < 1300px) {
  .hint {
    display: none;
  }
}
</style>
