import { shallowRef, watchEffect } from 'vue'

// A browser's clock ticks too coarsely to time one compilation.
const MILLISECONDS_TO_MEASURE = 5
// The browser optimises WebAssembly in the background once it has run, so the time is taken again in a pause.
const PAUSES = [300, 1000, 2000]

/**
 * @param {() => unknown} work
 * @param {number} duration
 */
function measure(work, duration) {
  const start = performance.now()
  for (let runs = 1; ; runs++) {
    work()
    const elapsed = performance.now() - start
    if (elapsed >= duration) return { milliseconds: elapsed / runs, runs }
  }
}

/**
 * The mean time that `work` takes, measured anew whenever what it reads changes.
 * @param {() => unknown} work
 */
export function useTiming(work) {
  const timing = shallowRef({ milliseconds: 0, runs: 0 })
  watchEffect((onCleanup) => {
    timing.value = measure(work, MILLISECONDS_TO_MEASURE)
    const timers = PAUSES.map((pause) => setTimeout(() => (timing.value = measure(work, 5 * MILLISECONDS_TO_MEASURE)), pause))
    onCleanup(() => timers.forEach(clearTimeout))
  })
  return timing
}

/** @param {number} milliseconds */
export const formatDuration = (milliseconds) =>
  milliseconds < 1 ? `${Math.round(milliseconds * 1000)} µs` : `${milliseconds.toFixed(1)} ms`
