<script setup>
import { ref } from 'vue'

const props = defineProps({ start: { type: Number, default: 0 } })
const count = ref(props.start)
const color = 'rgb(0, 128, 0)'
</script>

<template>
  <button class="counter" @click="count++">Count {{ count }}</button>
</template>

<style scoped>
.counter {
  color: v-bind(color);
}
</style>
