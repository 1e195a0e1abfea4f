<template><b id="badge">New</b></template>

<style lang="scss">
$color: rgb(1, 0, 0);
b { color: $color }
</style>
