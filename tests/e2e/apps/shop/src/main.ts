import { createApp } from 'vue'
import { createRouter, createWebHashHistory } from 'vue-router'
import App from './App.vue'
import Basket from './Basket.vue'

const routes = [
  { path: '/', component: Basket },
  { path: '/about', component: () => import('./About.vue') },
]

createApp(App).use(createRouter({ history: createWebHashHistory(), routes })).mount('#app')
