<script setup lang="ts">
import { ref } from 'vue'

const count = ref<number>(0)
</script>

<template lang="pug">
  button#pug(@click="count++")
    template(v-if="count") Pug {{ count }}
    template(v-else) Pug none
</template>
