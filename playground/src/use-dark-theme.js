import { ref, watchEffect } from 'vue'

/** Whether the page is dark. It follows the system until it is set. */
export function useDarkTheme() {
  const system = matchMedia('(prefers-color-scheme: dark)')
  const isDark = ref(system.matches)
  system.addEventListener('change', () => (isDark.value = system.matches))
  watchEffect(() => (document.documentElement.dataset.theme = isDark.value ? 'dark' : 'light'))
  return isDark
}
