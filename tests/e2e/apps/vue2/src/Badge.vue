<template functional>
  <output>Picked {{ props.text }}</output>
</template>
