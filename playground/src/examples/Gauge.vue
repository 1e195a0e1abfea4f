<script setup lang="ts">
import { computed, ref } from 'vue'

const props = withDefaults(defineProps<{ top?: number }>(), { top: 300 })
const speed = ref(180)
const sweep = computed(() => `${(speed.value / props.top) * 270}deg`)
</script>

<template>
  <main class="gauge">
    <button :disabled="speed === 0" @click="speed -= 30">Slower</button>
    <p class="dial" :class="{ flat: speed === top }">
      <output>{{ speed }}</output>
      <small>km/h</small>
    </p>
    <button :disabled="speed === top" @click="speed += 30">Faster</button>
  </main>
</template>

<style scoped>
.gauge {
  display: flex;
  align-items: center;
  gap: 28px;
}
.dial {
  --tint: #1fbf8f;
  display: grid;
  place-content: center;
  width: 168px;
  height: 168px;
  margin: 0;
  border-radius: 50%;
  text-align: center;
  background:
    radial-gradient(closest-side, var(--surface) 83%, transparent 84%),
    conic-gradient(from 225deg, var(--tint) v-bind(sweep), #8883 0 270deg, transparent 0);
}
.flat {
  --tint: #f2555a;
}
output {
  font-size: 44px;
  font-weight: 700;
  line-height: 1;
}
</style>
