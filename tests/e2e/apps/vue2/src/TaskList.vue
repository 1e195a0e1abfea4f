<script setup>
import { computed } from 'vue'

const props = defineProps({ tasks: Array, picked: String })
const emit = defineEmits(['update:picked'])
const indent = computed(() => `${props.tasks.length * 10}px`)
</script>

<template>
  <ul>
    <li v-for="task in tasks" :key="task" @click="emit('update:picked', task)"><slot :task="task" /></li>
  </ul>
</template>

<style>
ul { padding-left: v-bind(indent) }
</style>
