// VUELOCE_CASES says how many cases each test takes, and VUELOCE_SEED picks which.
const settings = { numRuns: Number(process.env.VUELOCE_CASES ?? 500), seed: Number(process.env.VUELOCE_SEED ?? 1) }

module.exports = { settings }
