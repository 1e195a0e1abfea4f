<script setup>
import Decorated from './Decorated.vue'
import External from './External.vue'
import Jsx from './Jsx.vue'
import Modules from './Modules.vue'
import Pug from './Pug.vue'
import raw from './Pug.vue?raw'
</script>

<template>
  <Decorated /><External /><Jsx /><Modules /><Pug /><my-badge />
  <p id="note">{{ Modules.note }}</p>
  <p id="raw">{{ raw.slice(0, 7) }}</p>
</template>
