<script setup>
import { ref } from 'vue'
import { formatDuration } from '../timing.js'

const MILLISECONDS_OF_FEEDBACK = 2000

const isProd = defineModel('isProd', { type: Boolean })
const isDark = defineModel('isDark', { type: Boolean })
defineProps({ timing: Object })

const feedback = ref('')

async function copyLink() {
  try {
    await navigator.clipboard.writeText(location.href)
    feedback.value = 'Copied'
  } catch {
    feedback.value = 'Copy the address bar'
  }
  setTimeout(() => (feedback.value = ''), MILLISECONDS_OF_FEEDBACK)
}
</script>

<template>
  <header>
    <h1><img src="/icon.svg" alt="" width="28" height="28" />vueloce <span>playground</span></h1>
    <p class="timing" :title="`The client code and CSS, as WebAssembly in this tab: the mean of ${timing.runs} runs`">
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M13 3 5 14h6l-1 7 9-11h-6z" /></svg>
      Compiled in <b>{{ formatDuration(timing.milliseconds) }}</b>
    </p>
    <div class="control modes" role="group" aria-label="Mode">
      <button :aria-pressed="!isProd" @click="isProd = false">Development</button>
      <button :aria-pressed="isProd" @click="isProd = true">Production</button>
    </div>
    <button class="control" @click="copyLink">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="m9 15 6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1" />
      </svg>
      <span aria-live="polite">{{ feedback || 'Copy link' }}</span>
    </button>
    <button class="control" aria-label="Dark theme" :aria-pressed="isDark" @click="isDark = !isDark">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path v-if="isDark" d="M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z" />
        <g v-else>
          <circle cx="12" cy="12" r="4" />
          <path d="M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.5 1.5m11 11L19 19M5 19l1.5-1.5m11-11L19 5" />
        </g>
      </svg>
    </button>
  </header>
</template>

<style scoped>
header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px;
}
h1 {
  display: flex;
  align-items: center;
  gap: 6px;
  margin: 0 auto 0 2px;
  font-size: 18px;
  letter-spacing: -0.02em;
}
h1 img {
  margin-right: 4px;
}
h1 span {
  color: var(--text-soft);
  font-weight: 400;
}
svg {
  width: 15px;
  fill: none;
  stroke: currentColor;
  stroke-width: 2;
  stroke-linecap: round;
  stroke-linejoin: round;
}
.timing,
.control {
  display: flex;
  align-items: center;
  gap: 6px;
  height: 32px;
  margin: 0;
  padding: 0 11px;
  border-radius: 9px;
  font-weight: 500;
}
.timing {
  background: var(--accent-wash);
  color: var(--accent);
  font-variant-numeric: tabular-nums;
}
.control {
  border: 1px solid var(--line);
  background: var(--surface);
  color: var(--text-soft);
}
button:hover {
  color: var(--text);
}
.modes {
  gap: 0;
  padding: 2px;
}
.modes button {
  height: 100%;
  padding: 0 10px;
  border-radius: 6px;
}
.modes [aria-pressed='true'] {
  background: var(--line);
  color: var(--text);
}
</style>
