<script setup lang="ts">
defineProps<{ title: string }>()
defineSlots<{ default(): unknown; footer?(): unknown }>()
</script>

<template>
  <section>
    <h1>{{ title }}</h1>
    <slot />
    <footer v-if="$slots.footer">
      <slot name="footer" />
    </footer>
  </section>
</template>

<style scoped>
section {
  max-width: 28rem;
  margin: 3rem auto;
  padding: 1rem 1.5rem;
  border-radius: 0.5rem;
  background: white;
}
footer {
  display: flex;
  justify-content: space-between;
  margin-top: 1rem;
}
:slotted(output) {
  color: #667085;
}
</style>
