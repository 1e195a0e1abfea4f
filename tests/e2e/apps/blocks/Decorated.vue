<script setup lang="ts">
const named = (target: any) => void (target.label = 'decorated')

@named
class Thing {}
</script>

<template><p id="decorated">{{ (Thing as any).label }}</p></template>
