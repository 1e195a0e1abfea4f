<script>
export default {
  data: () => ({ cups: 2 }),
}
</script>

<template>
  <article>
    <h2 class="title">Moka for {{ cups }}</h2>
    <label>
      <input v-model.number="cups" type="range" min="1" max="6" />
      {{ cups * 7 }} g of coffee
    </label>
    <!-- Nothing below can change, so it becomes one string of HTML. -->
    <ol class="steps">
      <li class="step">Fill the base with hot water.</li>
      <li class="step">Add the coffee, without pressing it.</li>
      <li class="step">Heat it gently.</li>
      <li class="step">Take it off when it gurgles.</li>
    </ol>
  </article>
</template>

<style scoped>
.title {
  margin: 0 0 8px;
}
label {
  display: flex;
  gap: 12px;
}
.steps {
  margin-bottom: 0;
  padding-left: 20px;
}
.step::marker {
  color: #1fbf8f;
}
</style>
