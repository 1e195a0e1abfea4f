<template src="./external.html"></template>
<script src="./external.ts" lang="ts"></script>
<style src="./external.css" scoped></style>
