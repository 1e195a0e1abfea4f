<template>
  <main>
    <header><h1>Tasks</h1><img src="./logo.svg"></header>
    <input v-model.trim="draft" @keyup.enter="async () => { await add() }">
    <task-list :tasks="tasks" :picked.sync="picked">
      <template #default="{ task }">{{ task | shout }}</template>
    </task-list>
    <badge v-if="picked" :text="picked" />
    <p v-else class="hint">Pick one</p>
  </main>
</template>

<script>
import Badge from './Badge.vue'
import TaskList from './TaskList.vue'

export default {
  components: { Badge, TaskList },
  filters: { shout: (text) => text.toUpperCase() },
  data: () => ({ draft: '', tasks: [], picked: '' }),
  methods: {
    async add() {
      this.tasks.push(this.draft)
    },
  },
}
</script>

<style scoped>
h1, li { color: rgb(0, 128, 0) }
main >>> li { font-weight: 700 }
</style>
