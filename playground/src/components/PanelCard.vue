<template>
  <section class="card">
    <header><slot name="header" /></header>
    <div class="body"><slot /></div>
    <slot name="footer" />
  </section>
</template>

<style scoped>
.card {
  display: flex;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 12px;
  background: var(--surface);
  box-shadow: var(--shadow);
}
header {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: space-between;
  gap: 16px;
  height: 42px;
  padding: 0 16px;
  border-bottom: 1px solid var(--line);
  color: var(--text-faint);
  white-space: nowrap;
}
:slotted(h2) {
  margin: 0;
  color: var(--text);
  font-size: inherit;
  font-weight: 600;
}
.body {
  position: relative;
  flex: 1;
  min-height: 0;
}
</style>
