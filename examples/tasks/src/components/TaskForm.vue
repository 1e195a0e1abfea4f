<script setup lang="ts">
import { ref } from 'vue'

const emit = defineEmits<{ add: [title: string] }>()
const title = ref('')

function submit(): void {
  emit('add', title.value)
  title.value = ''
}
</script>

<template>
  <form @submit.prevent="submit">
    <input v-model.trim="title" aria-label="New task" placeholder="What needs doing?" />
    <button :disabled="!title">Add</button>
  </form>
</template>

<style scoped>
form {
  display: flex;
  gap: 0.5rem;
}
input {
  flex: 1;
  padding: 0.4rem;
  font: inherit;
}
</style>
