<template>
  <RouterLink to="/about">About</RouterLink>
  <RouterView />
</template>
