<template><p id="modules" :class="[$style.tinted, named.heavy]">Modules</p></template>

<style module>
.tinted { color: rgb(3, 0, 0) }
</style>

<style module="named" lang="scss">
.heavy { font-weight: 800 + 100 }
</style>

<note>First note</note>
