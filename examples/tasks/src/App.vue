<script setup lang="ts">
import { computed, ref } from 'vue'
import Panel from './components/Panel.vue'
import TaskForm from './components/TaskForm.vue'
import TaskItem from './components/TaskItem.vue'
import type { AppProps, Task } from './types'

enum Filter {
  All = 'All',
  Open = 'Open',
  Done = 'Done',
}

const { initialTasks = [] } = defineProps<AppProps>()

const tasks = ref<Task[]>(initialTasks.map((task) => ({ ...task })))
const filter = ref(Filter.All)

const shown = computed(() =>
  tasks.value.filter((task) => filter.value === Filter.All || task.done === (filter.value === Filter.Done)),
)
const open = computed(() => tasks.value.filter((task) => !task.done).length)
const progress = computed(() => `${100 - (100 * open.value) / (tasks.value.length || 1)}%`)

function add(title: string): void {
  const id = Math.max(0, ...tasks.value.map((task) => task.id)) + 1
  tasks.value.push({ id, title, done: false })
}

function remove(id: number): void {
  tasks.value = tasks.value.filter((task) => task.id !== id)
}
</script>

<template>
  <Panel title="Tasks">
    <TaskForm @add="add" />
    <div class="progress" />
    <ul v-if="shown.length">
      <TaskItem v-for="task in shown" :key="task.id" v-model:done="task.done" @remove="remove(task.id)">
        {{ task.title }}
      </TaskItem>
    </ul>
    <p v-else class="empty">Nothing here.</p>

    <template #footer>
      <output>{{ open }} to do</output>
      <select v-model="filter" aria-label="Which tasks to show">
        <option v-for="name in Filter" :key="name">{{ name }}</option>
      </select>
    </template>
  </Panel>
</template>

<style>
body {
  margin: 0;
  background: #f3f5f7;
  color: #213547;
  font: 1rem/1.5 system-ui, sans-serif;
}
</style>

<style scoped>
ul {
  margin: 0;
  padding: 0;
}
.progress {
  width: v-bind(progress);
  height: 4px;
  margin: 1rem 0;
  background: #2f855a;
  transition: width 0.2s;
}
.empty {
  color: #667085;
}
</style>
