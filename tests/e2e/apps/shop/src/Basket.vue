<script setup lang="ts">
import { ref } from 'vue'
import { dollars, euros } from './format'
import Stepper from './Stepper.vue'

const apples = ref<number>(1)
const name = ref('')
</script>

<template>
  <h1>Basket</h1>
  <input v-model="name" />
  <p class="name">For {{ name }}</p>
  <Stepper v-slot="{ total }" v-model="apples" label="Apples">{{ euros(total) }}</Stepper>
</template>

<style scoped lang="scss">
$accent: rgb(0, 128, 0);

h1,
button {
  color: $accent;
}
</style>
