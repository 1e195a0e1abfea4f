<script setup lang="ts">
const done = defineModel<boolean>('done', { required: true })
defineEmits<{ remove: [] }>()
</script>

<template>
  <li :class="{ done }">
    <label><input v-model="done" type="checkbox" /> <slot /></label>
    <button aria-label="Remove" @click="$emit('remove')">&times;</button>
  </li>
</template>

<style scoped>
li {
  display: flex;
  justify-content: space-between;
  padding: 0.25rem 0;
}
.done label {
  color: #667085;
  text-decoration: line-through;
}
</style>
