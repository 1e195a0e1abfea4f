<script setup lang="ts">
import type { StepperProps } from './types'

defineProps<StepperProps>()
const count = defineModel<number>({ required: true })
</script>

<template>
  <button @click="count++">{{ label }}: {{ count as number }}</button>
  <output><slot :total="count! * 3" /></output>
  <span class="declared">{{ Object.keys($props).join() }}</span>
</template>
