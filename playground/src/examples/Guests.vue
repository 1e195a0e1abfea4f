<script setup>
import { reactive, ref } from 'vue'

const guests = reactive(['Ada', 'Grace'])
const name = ref('')

function invite() {
  if (!guests.includes(name.value)) guests.push(name.value)
  name.value = ''
}
</script>

<template>
  <form @submit.prevent="invite">
    <input v-model.trim="name" placeholder="Who else?" aria-label="Name" />
    <button :disabled="!name">Invite</button>
    <p v-if="guests.length === 0">Nobody is coming yet.</p>
    <ul v-else>
      <li v-for="(guest, index) in guests" :key="guest">
        {{ guest }}
        <button type="button" title="Remove" @click="guests.splice(index, 1)">×</button>
      </li>
    </ul>
  </form>
</template>

<style scoped>
input {
  margin-right: 8px;
}
ul {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  padding: 0;
  list-style: none;
}
li {
  padding: 4px 12px;
  border-radius: 99px;
  background: #1fbf8f26;
}
li button {
  padding: 0;
  border: none;
  background: none;
}
</style>
