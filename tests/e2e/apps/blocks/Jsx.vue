<script setup lang="tsx">
const Word = (props: { text: string }) => <i id="jsx">{props.text}</i>
</script>

<template><Word :text="'from JSX' as string" /></template>
