<script>
export default { data: () => ({ year: 1999 }) }
</script>

<template>
  <p class="about">Since {{ year }}</p>
  <img src="./logo.svg" alt="" />
</template>
